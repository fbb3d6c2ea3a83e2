/** Writes one split as JSON Lines. The same seed gives the same file, on any number of cores. */
import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Message } from '../../workers/contracts/completion.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { Chance } from './chance.ts';
import { Unteachable } from './episode.ts';
import { materialFor, type Split } from './material.ts';
import { SOURCES, THINNED } from './mixture.ts';
import { overlapWith, overlapWithLadder } from './overlap.ts';
import { germanIn } from './public/german.ts';
import { squadTasks } from './public/squad.ts';
import { germanWikiTasks, wikiTasks } from './public/wiki-tasks.ts';
import { Stage, type Source } from './stage.ts';

export interface Order {
  split: Split;
  seed: number;
  /** Of the full number of tasks. */
  share: number;
  out: string;
  wiki?: string;
  squad?: string;
  /** The outside test data. */
  data?: string;
}

export interface Sample {
  source: string;
  decision: string;
  messages: Message[];
  reply: string;
}

type Line = Sample | { source: string; dropped: string };

const TASKS_A_BATCH = 250;

export const WIKI_LABELS = 'wiki-labels.json';

async function batchesOf({ split, share, out, wiki, squad }: Order) {
  const thinned = <T>(tasks: T[]) =>
    tasks.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
  const own = Object.entries(SOURCES).map(([name, [source, tasks]]): [string, Source[]] => [
    name,
    Array<Source>(Math.ceil(tasks * share * (split === 'training' ? 1 : 0.05))).fill(source),
  ]);
  const [labels, german] = [join(out, WIKI_LABELS), await germanIn(out)];
  const asked = wiki ? thinned(await wikiTasks(wiki, labels, split)) : [];
  // These are the only table questions that people wrote, so training draws each twice.
  own.push(['wiki-tables', split === 'training' ? [...asked, ...asked] : asked]);
  if (wiki)
    own.push(['wiki-tables-de', thinned(await germanWikiTasks(wiki, labels, split, german))]);
  if (squad) {
    own.push(['squad', thinned(await squadTasks(squad, split))]);
    own.push(['squad-de', thinned(await squadTasks(squad, split, german))]);
  }
  return own.flatMap(([source, tasks]) =>
    Array.from({ length: Math.ceil(tasks.length / TASKS_A_BATCH) }, (_, at) => ({
      name: `${source} ${at}`,
      source,
      tasks: tasks.slice(at * TASKS_A_BATCH, (at + 1) * TASKS_A_BATCH),
    })),
  );
}

export const seedOf = (...parts: unknown[]) =>
  createHash('sha256').update(parts.join()).digest().readUInt32BE();

async function linesOf(source: string, task: Source, stage: Stage): Promise<Line[]> {
  try {
    return (await task(stage))
      .filter(({ decision, messages, reply }) =>
        THINNED.every(
          ([name, usual, share, prompt]) =>
            name !== decision.name ||
            !usual.test(reply) ||
            prompt?.test(messages.at(-1)?.content ?? '') === false ||
            stage.chance.is(share),
        ),
      )
      .map(({ decision, messages, reply }) => ({
        source,
        decision: decision.name,
        messages,
        reply,
      }));
  } catch (thrown) {
    if (thrown instanceof Unteachable || thrown instanceof Fault)
      return [{ source, dropped: thrown.message }];
    throw thrown;
  }
}

const partFile = ({ out, split }: Order, batch: number) => join(out, `${split}.${batch}.part`);

export async function writeParts(order: Order, worker: number, workers: number): Promise<void> {
  const material = materialFor(order.split);
  for (const [at, { name, source, tasks }] of (await batchesOf(order)).entries()) {
    if (at % workers !== worker) continue;
    const stage = new Stage(material, new Chance(seedOf(order.seed, order.split, name)));
    const lines: Line[] = [];
    for (const task of tasks) lines.push(...(await linesOf(source, task, stage)));
    await writeFile(partFile(order, at), JSON.stringify(lines));
  }
}

export interface Tally {
  decisions: Record<string, number>;
  sources: Record<string, number>;
  /** Tasks whose label could not be spelled or did not run. */
  dropped: number;
  overlapping: number;
}

export async function generate(order: Order): Promise<Tally> {
  const workers = availableParallelism();
  const script = new URL('./generate-part.ts', import.meta.url);
  const runs = Array.from({ length: workers }, async (_, worker) => {
    const [status] = (await once(
      fork(script, [JSON.stringify([order, worker, workers])]),
      'exit',
    )) as [number];
    if (status !== 0) throw new Fault('internal', 'A part of the data could not be made.');
  });
  await Promise.all(runs);

  const lines: Line[] = [];
  for (let batch = 0; existsSync(partFile(order, batch)); batch++) {
    lines.push(...(JSON.parse(await readFile(partFile(order, batch), 'utf8')) as Line[]));
    await rm(partFile(order, batch));
  }
  const tests = [overlapWithLadder(), ...(order.data ? [await overlapWith(order.data)] : [])];
  const overlaps = (prompt: string) => tests.some((test) => test(prompt));
  const all = lines.filter((line) => 'reply' in line);
  const samples = all.filter(({ messages }) => !overlaps(messages.at(-1)?.content ?? ''));
  const dropped = lines.filter((line) => 'dropped' in line);
  const write = (name: string, some: Line[]) =>
    writeFile(
      join(order.out, name),
      some.map((line) => `${JSON.stringify(line)}\n`),
    );
  await write(`${order.split}.jsonl`, samples);
  await write(`${order.split}.dropped.jsonl`, dropped);
  const countsOf = (key: 'decision' | 'source') => {
    const counts: Record<string, number> = {};
    for (const sample of samples) counts[sample[key]] = (counts[sample[key]] ?? 0) + 1;
    return counts;
  };
  return {
    decisions: countsOf('decision'),
    sources: countsOf('source'),
    dropped: dropped.length,
    overlapping: all.length - samples.length,
  };
}
