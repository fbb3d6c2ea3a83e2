import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../workers/contracts/failure.ts';
import { DELIVERABLES } from '../scenarios/deliverables.ts';
import { DEVELOPMENT } from '../scenarios/development.ts';
import { LEDGER } from '../scenarios/ledger.ts';
import { PLANS_DEVELOPMENT } from '../scenarios/plans/development.ts';
import { CORE, REWORDINGS } from '../scenarios/rewordings.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { FIRST_MESSAGES } from '../scenarios/sealed/first-messages.ts';
import { GERMAN } from '../scenarios/sealed/plans-de.ts';
import { ENGLISH } from '../scenarios/sealed/plans-en.ts';
import { TOUR_CASES } from '../scenarios/tour.ts';
import { bfclItems } from './bfcl.ts';
import { documentItems } from './documents.ts';
import { limited, type Item } from './item.ts';
import { linesAt, textAt } from './lines.ts';
import { inHalves, tableItems } from './tables.ts';

/** Each is read from the folder of its name, within the data folder. */
export const OUTSIDE: Record<string, (folder: string) => Promise<Item[]>> = {
  tables: tableItems,
  'tables-hard': async (folder) => inHalves(await tableItems(folder)),
  documents: documentItems,
  bfcl: bfclItems,
};

export const OWN: Record<string, Scenario[]> = {
  core: CORE,
  tour: TOUR_CASES,
  rewordings: REWORDINGS,
  ledger: LEDGER,
  deliverables: DELIVERABLES,
  development: DEVELOPMENT,
  'plans-development': PLANS_DEVELOPMENT,
  plans: [...ENGLISH, ...GERMAN],
  'first-messages': FIRST_MESSAGES,
};

/** The generator's suites are read from this file, in the folder of their name. */
export const ITEMS_FILE = 'items.jsonl';

/** Beside it, a JSON list of the facts that all its tasks find in the memory. */
export const MEMORY_FILE = 'memory.json';

async function generatedIn(folder: string): Promise<Item[]> {
  const items = await linesAt<Item>(join(folder, ITEMS_FILE), 'id', 'kind');
  if (!existsSync(join(folder, MEMORY_FILE))) return items;
  const memory = JSON.parse(await textAt(join(folder, MEMORY_FILE))) as string[];
  return items.map((it) =>
    it.kind === 'task' ? { ...it, scenario: { ...it.scenario, memory } } : it,
  );
}

async function allOf(name: string, data: string | undefined): Promise<Item[]> {
  const own = Object.hasOwn(OWN, name) && OWN[name];
  if (own)
    return own.map((scenario, at) => ({
      id: `${name}-${at + 1}`,
      ...(scenario.part && { part: scenario.part }),
      kind: 'task',
      scenario,
    }));
  const generated = data && join(data, name, ITEMS_FILE);
  if (generated && existsSync(generated)) return generatedIn(join(data, name));
  const read = Object.hasOwn(OUTSIDE, name) && OUTSIDE[name];
  if (!read) {
    const names = [...Object.keys({ ...OUTSIDE, ...OWN }), 'levels', 'speed'].join(', ');
    throw new Fault('bad-input', `There is no suite named ${name}. The suites are: ${names}.`);
  }
  if (!data) throw new Fault('bad-input', `The suite ${name} needs --data or LOUPE_DATA.`);
  return read(join(data, name));
}

export async function itemsOf(name: string, data: string | undefined, limit = Infinity) {
  const items = await allOf(name, data);
  if (items.length === 0) throw new Fault('bad-input', `The suite ${name} has no items.`);
  // Halves are alike, so a short run keeps to the one that may be studied.
  return name === 'tables-hard' ? items.slice(0, limit) : limited(items, limit);
}
