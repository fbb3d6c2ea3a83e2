/** Reads material/, whose README gives the format. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../workers/contracts/answer.ts';
import type { Chance } from './chance.ts';

const ROOT = 'bench/tuning/material';

export const SPLITS = ['training', 'validation', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** About a tenth each is held out, by a hash: added material moves nothing that is there. */
export function splitOf(name: string): Split {
  const tenth = createHash('sha256').update(name).digest().readUInt32BE() % 10;
  return tenth === 0 ? 'test' : tenth === 1 ? 'validation' : 'training';
}

export interface Block {
  /** The fields of its first line. */
  head: string[];
  split: Split;
  all: { key: string | undefined; fields: string[] }[];
  /** The fields of each line with that key. */
  lines(key: string): string[][];
}

/** The first field of the first line with that key. */
export const fieldOf = (block: Block, key: string) => block.lines(key)[0]?.[0] ?? '';

export function blockOf(text: string): Block {
  const lines = text.split('\n').map((line) => {
    const [, key, rest = ''] = /^(\w+): ?(.*)$/.exec(line) ?? [];
    return { key, fields: rest.split('|').map((field) => field.trim()) };
  });
  const head = lines[0]?.fields ?? [];
  return {
    head,
    all: lines,
    // Chains and messages have no title.
    split: splitOf(/^(chain|message):/.test(text) ? text : head.slice(0, 2).join()),
    lines: (wanted) => lines.filter(({ key }) => key === wanted).map(({ fields }) => fields),
  };
}

export function blocksIn(folder: string): Block[] {
  return readdirSync(join(ROOT, folder))
    .sort()
    .flatMap((file) =>
      readFileSync(join(ROOT, folder, file), 'utf8')
        .trim()
        .split(/\n\s*\n/),
    )
    .map(blockOf);
}

export const listIn = (field = '') => field.split('; ').filter(Boolean);

/** Of two fields, English first. */
export const inLanguage = (language: Language, [en = '', de = en]: (string | undefined)[]) =>
  language === 'en' ? en : de;

/** One of the names that the field of that language lists. */
export const nameIn = (names: string[], language: Language, chance: Chance) =>
  chance.pick(listIn(inLanguage(language, names)));

const SLOT = /\{([\w.]+)\}/g;

export const slotsIn = (pattern: string) =>
  [...pattern.matchAll(SLOT)].map(([, name = '']) => name);

export const filled = (pattern: string, values: Record<string, string | undefined>) =>
  pattern.replace(SLOT, (slot, name: string) => values[name] ?? slot);

/** All that one split may draw on. */
export function materialFor(split: Split) {
  const own = (folder: string) => blocksIn(folder).filter((block) => block.split === split);
  const wordings = new Map<string, string[][]>();
  for (const block of blocksIn('requests')) {
    const kept = block.lines('say').filter(([wording = '']) => splitOf(wording) === split);
    const name = block.head.join();
    wordings.set(name, [...(wordings.get(name) ?? []), ...kept]);
  }
  return {
    tables: own('tables'),
    tools: own('tools'),
    documents: own('documents'),
    memories: own('memories'),
    forms: own('forms'),
    categories: own('categories'),
    subjects: own('subjects'),
    traits: own('traits'),
    workstation: own('workstation'),
    outputs: own('outputs'),
    recipes: own('recipes'),
    chains: own('chains'),
    messages: own('messages'),
    // These two are vocabulary, which every split needs.
    measures: blocksIn('measures'),
    spending: blocksIn('spending'),
    wordings: (intent: string, language: Language) => wordings.get(`${intent},${language}`) ?? [],
  };
}

export type Material = ReturnType<typeof materialFor>;
