/** Suites for `loupe bench`, from domains and wordings that training never sees. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UNKNOWN } from '../../workers/agent/decisions/decision.ts';
import { answerAsText, type Language } from '../../workers/contracts/answer.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import type { Expectation } from '../scenarios/scenario.ts';
import type { Accepted, Item } from '../suites/item.ts';
import { ITEMS_FILE, MEMORY_FILE } from '../suites/suites.ts';
import { Chance } from './chance.ts';
import { play, Unteachable, workspaceOf, type Played } from './episode.ts';
import { seedOf } from './generate.ts';
import { memorySuite } from './held-out-memory.ts';
import { inLanguage, materialFor, type Block, type Split } from './material.ts';
import { SOURCES } from './mixture.ts';
import { csvOf, drawSheet } from './sheet.ts';
import { forPayments } from './sources/tables.ts';
import { toolTask } from './sources/tools.ts';
import { Stage, type Files } from './stage.ts';
import { tableTask } from './table-task.ts';

const LANGUAGES: Language[] = ['en', 'de'];
const PARTS = {
  tables: 50,
  documents: 40,
  errands: 26,
  calculations: 4,
  charts: 10,
  dashboards: 5,
  categories: 5,
  extraction: 5,
};
const TOOL_CALLS = 55;
const PAIRS = 100;
const UNANSWERABLE_A_PART = 25;

type Unnamed = Item extends infer Each ? (Each extends Item ? Omit<Each, 'id'> : never) : never;

function expectationOf({ lessons, call, answer }: Played): Expectation | null {
  const last = lessons.at(-1);
  if (last?.reply === 'chat') return { kind: 'small-talk' };
  if (last?.decision.name === 'passage' && last.reply !== UNKNOWN)
    return { kind: 'quote', text: last.reply };
  if (answer && last?.reply === UNKNOWN) return { kind: 'nothing-found' };
  if (answer && answer.value !== null) return { kind: 'value', accepted: [answer.value] };
  if (answer) return { kind: 'answer', text: answerAsText(answer) };
  // These would need a sandbox to be labelled, or leave a file where none is expected.
  return call && !['search', 'query', 'code'].includes(call.tool) ? { kind: 'call' } : null;
}

function itemOf(part: string, task: string, files: Files, played: Played): Unnamed[] {
  const expect = expectationOf(played);
  return expect
    ? [{ part, kind: 'task', scenario: { task, files, expect, call: played.call } }]
    : [];
}

/** Null for a task that cannot be labelled. */
async function unlessUnteachable<T>(work: () => Promise<T> | T): Promise<T | null> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof Unteachable || thrown instanceof Fault) return null;
    throw thrown;
  }
}

const acceptedOf = (input: object): Accepted =>
  Object.fromEntries(
    Object.entries(input).map(([key, value]: [string, unknown]) => [
      key,
      [value instanceof Object && !Array.isArray(value) ? acceptedOf(value) : value],
    ]),
  );

async function everyKind(split: Split, chance: Chance): Promise<Unnamed[]> {
  const material = materialFor(split);
  const items: Unnamed[] = [];
  for (const [part, count] of Object.entries(PARTS)) {
    const wanted = items.length + count;
    const stage = new Stage(material, chance, (...played) =>
      items.push(...itemOf(part, ...played)),
    );
    for (let tries = 0; items.length < wanted && tries < count * 20; tries++)
      await unlessUnteachable(() => SOURCES[part]?.[0](stage));
  }
  const stage = new Stage(material, chance);
  for (let count = 0; count < TOOL_CALLS; count++) {
    const task = await unlessUnteachable(() => toolTask(stage));
    if (!task) continue;
    const gold = task.call && { name: task.call.name, accepted: acceptedOf(task.call.arguments) };
    items.push({ part: 'tools', kind: 'call', request: task.request, tools: task.tools, gold });
  }
  return items;
}

async function tableItem(
  part: string,
  domain: Block,
  ask: string[],
  language: Language,
  chance: Chance,
) {
  const sheet = drawSheet(domain, language, chance);
  const pattern = { wording: inLanguage(language, ask), reply: ask[2] ?? '' };
  const task = tableTask(pattern, sheet, language, chance);
  const files = { [sheet.file]: csvOf(sheet) };
  const played = await play({
    ...{ request: task.request, language, workspace: await workspaceOf(files) },
    replies: {
      goal: 'answer',
      route: `query ${sheet.file}`,
      'table-query': (scene) => forPayments(task.reply(scene.situation), scene),
    },
  });
  return itemOf(part, task.request, files, played);
}

function asksOf(split: Split, isUnknown: boolean, chance: Chance) {
  const all = materialFor(split).tables.flatMap((domain) =>
    domain.lines('ask').map((ask) => ({ domain, ask })),
  );
  return chance.shuffled(all.filter(({ ask }) => (ask[2] === UNKNOWN) === isUnknown));
}

/** The same questions in English and in German, each on a table in its language. */
async function inBothLanguages(chance: Chance): Promise<Unnamed[]> {
  const items: Unnamed[] = [];
  for (const { domain, ask } of asksOf('test', false, chance)) {
    const pair: Unnamed[] = [];
    for (const language of LANGUAGES)
      pair.push(
        ...((await unlessUnteachable(() => tableItem(language, domain, ask, language, chance))) ??
          []),
      );
    if (pair.length === LANGUAGES.length && items.length < PAIRS * pair.length) items.push(...pair);
  }
  return items;
}

/** Questions on a file's own subject, which it does not answer. */
async function unanswerable(chance: Chance): Promise<Unnamed[]> {
  const stage = new Stage(materialFor('test'), chance);
  const items: Unnamed[] = [];
  for (const language of LANGUAGES) {
    for (const { domain, ask } of asksOf('test', true, chance).slice(0, UNANSWERABLE_A_PART))
      items.push(
        ...((await unlessUnteachable(() => tableItem('tables', domain, ask, language, chance))) ??
          []),
      );
    const blocks = stage.material.documents.filter(({ head }) => head[0] === language);
    const asks = blocks.flatMap((block) =>
      block.lines('not').map(([task = '']) => ({ block, task })),
    );
    for (const { block, task } of chance.some(asks, UNANSWERABLE_A_PART)) {
      const files = {
        ...stage.clutter(language, 0, 4, block),
        ...Object.fromEntries([stage.document(block)]),
      };
      items.push({
        part: 'documents',
        kind: 'task',
        scenario: { task, files, expect: { kind: 'nothing-found' } },
      });
    }
  }
  return items;
}

const SUITES: Record<string, (chance: Chance) => Promise<Unnamed[]>> = {
  validation: (chance) => everyKind('validation', chance),
  test: (chance) => everyKind('test', chance),
  'two-languages': inBothLanguages,
  unanswerable,
};

export async function writeHeldOut(out: string, seed: number): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  const write = async (name: string, items: Unnamed[]) => {
    await mkdir(join(out, name), { recursive: true });
    const lines = items.map(
      (item, at) => `${JSON.stringify({ id: `${name}-${at + 1}`, ...item })}\n`,
    );
    await writeFile(join(out, name, ITEMS_FILE), lines);
    counts[name] = items.length;
  };
  for (const [name, make] of Object.entries(SUITES))
    await write(name, await make(new Chance(seedOf(seed, name))));
  const { memory, questions } = memorySuite(new Chance(seedOf(seed, 'memory')));
  await write(
    'memory',
    questions.map(({ part, task, text }) => ({
      ...{ part, kind: 'task' },
      scenario: { task, files: {}, expect: { kind: 'quote', text } },
    })),
  );
  await writeFile(join(out, 'memory', MEMORY_FILE), JSON.stringify(memory));
  return counts;
}
