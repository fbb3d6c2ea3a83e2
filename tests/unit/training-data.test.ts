import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Chance } from '../../bench/tuning/chance.ts';
import { Unteachable, workspaceOf, type Lesson } from '../../bench/tuning/episode.ts';
import { fingerprints } from '../../bench/tuning/fingerprints.ts';
import { blocksIn, listIn, materialFor, SPLITS, type Split } from '../../bench/tuning/material.ts';
import { SOURCES } from '../../bench/tuning/mixture.ts';
import { overlapWith } from '../../bench/tuning/overlap.ts';
import { planned, undivided, type Strung } from '../../bench/tuning/plans/planned.ts';
import { headsOf } from '../../bench/tuning/public/heads.ts';
import { rightReadings } from '../../bench/tuning/public/readings.ts';
import { selectionsOf } from '../../bench/tuning/public/selections.ts';
import { Stage } from '../../bench/tuning/stage.ts';
import { survey } from '../../workers/agent/context/situation.ts';
import { wideTerms } from '../../workers/agent/decisions/wide-terms.ts';
import { wordsOf } from '../../workers/agent/text/words.ts';
import { en } from '../../app/text/en.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Every split draws on all of these. */
const VOCABULARY = ['measures', 'spending'];

const FREE_TEXT = 'converse program prose source-code test-calls plain-loop retype'.split(' ');
/** Their blocks have no title, and are told apart by all their lines. */
const UNTITLED = ['chains', 'messages'];

async function drawn(seed: number, tasks: number, split: Split = 'training') {
  const stage = new Stage(materialFor(split), new Chance(seed));
  const lessons: Lesson[] = [];
  let dropped = 0;
  for (const [name, [source]] of Object.entries(SOURCES)) {
    for (let task = 0; task < tasks * (name === 'errands' ? 8 : 1); task++) {
      try {
        lessons.push(...(await source(stage)));
      } catch (thrown) {
        if (!(thrown instanceof Unteachable)) throw thrown;
        dropped++;
      }
    }
  }
  return {
    dropped,
    lines: lessons.map(({ decision: { name }, messages, reply }) => ({ name, messages, reply })),
  };
}

describe('the generator', () => {
  test('teaches every decision that has a fingerprint, and loses few tasks', async () => {
    const { lines, dropped } = await drawn(1, 15);
    const taught = new Set(lines.map(({ name }) => name));
    expect([...taught].sort()).toEqual(Object.keys(await fingerprints()).sort());
    expect(dropped).toBeLessThan(25);
    const unfilled = lines.filter(({ messages }) =>
      /^(?:Request|Question|Text|Item): .*(?:\{[\w.]+\}|<[^<>\n]*\/[^<>\n]*>|undefined)/m.test(
        messages.at(-1)?.content ?? '',
      ),
    );
    expect(unfilled).toEqual([]);
  });

  test('makes do with the little material of the validation split', async () => {
    const { lines, dropped } = await drawn(2, 4, 'validation');
    expect(dropped).toBeLessThan(lines.length / 4);
  });

  test('has a fingerprint of every decision that Watch names, but for free text and borrowed forms', async () => {
    const named = Object.keys(en.watch.decisions).filter(
      (name) =>
        !FREE_TEXT.includes(name) && !/^(bridge-|other-table|head-count|file-text)/.test(name),
    );
    expect(Object.keys(await fingerprints())).toEqual(expect.arrayContaining(named));
  });

  test('is settled by its seed', async () => {
    expect(await drawn(5, 1)).toEqual(await drawn(5, 1));
    expect(await drawn(5, 1)).not.toEqual(await drawn(6, 1));
  });

  test('shares no domain and no wording between the splits', () => {
    const names = SPLITS.map(materialFor).map(({ wordings, ...blocks }) => {
      const domains = Object.entries(blocks).filter(([kind]) => !VOCABULARY.includes(kind));
      const heads = domains.flatMap(([kind, all]) =>
        all.map(
          ({ head, all: lines }) =>
            `${kind} ${JSON.stringify(UNTITLED.includes(kind) ? lines : head.slice(0, 2))}`,
        ),
      );
      return [...new Set([...heads, ...wordings('chat', 'de').flat()])];
    });
    expect(Math.min(...names.map(({ length }) => length))).toBeGreaterThan(80);
    expect(new Set(names.flat()).size).toBe(names.flat().length);
  });
});

test('the wordings of one intent may stand in several files', () => {
  const blocks = blocksIn('requests').filter(({ head }) => head.join() === 'query,en');
  const drawnFrom = SPLITS.flatMap((split) => materialFor(split).wordings('query', 'en'));
  expect(blocks.length).toBeGreaterThan(1);
  expect(drawnFrom).toHaveLength(blocks.flatMap((block) => block.lines('say')).length);
});

test('subjects and kinds of spending refer only to blocks that exist', () => {
  const [measures, spending] = [blocksIn('measures'), blocksIn('spending')];
  const known = [...measures, ...spending].map(({ head }) => head[0]);
  const named = [
    ...blocksIn('subjects').flatMap((block) => listIn(block.lines('has')[0]?.[0])),
    ...spending.flatMap((block) => listIn(block.lines('near')[0]?.[0])),
  ];
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((name) => !known.includes(name))).toEqual([]);
});

describe('the pieces of a request', () => {
  const files = { 'boats.csv': 'Club,Boats\nElbe,17\nSpree,40\n' };
  const splitsIn = (lessons: Lesson[]) =>
    lessons
      .filter(({ decision }) => decision.name === 'split')
      .map(({ decision, reply }) => [decision.prompt.task, reply]);

  test('are labelled by the part that they stand in, though two begin alike', async () => {
    const texts = ['Show the boats per club', 'show the boats as a pie, largest first', 'No rush'];
    const request = texts.join('. ');
    const parts: Strung['parts'] = texts.map((text, at) => ({
      ...{ text, from: request.indexOf(text) },
      ...(at < 2 ? { kind: 'step', replies: {}, asksAtOnce: true } : { kind: 'remark' }),
    }));
    expect(splitsIn(await planned({ request, parts }, 'en', files))).toEqual([
      ['Text: Show the boats per club', 'step'],
      ['Text: show the boats as a pie', 'step'],
      ['Text: largest first', 'none'],
      ['Text: No rush', 'none'],
    ]);
  });

  test('stay together in a public question, unless one may be a question of its own', async () => {
    const taught = async (question: string) =>
      splitsIn(await undivided(question, 'en', files, new Chance(1)));
    expect(await taught('which club won twice and came last once')).toEqual([
      ['Text: came last once', 'none'],
    ]);
    expect(await taught('which club won twice and when was that')).toEqual([]);
  });
});

test('a question or a passage of the outside data is recognised', async () => {
  const folder = await scratchFolder();
  await writeFile(
    join(folder, 'q.jsonl'),
    JSON.stringify({ question: [[{ content: 'Who won, then?' }]] }),
  );
  await writeFile(join(folder, 'a.txt'), 'One two three four five six seven eight nine ten.');
  const overlaps = await overlapWith(folder);
  const prompts = [
    'x\nQuestion: who won then',
    '- Two, three four five six seven eight nine ten!',
    'Question: Who won?',
  ];
  expect(prompts.map(overlaps)).toEqual([true, true, false]);
});

test('the search for labels finds the queries that give an answer, and no others', async () => {
  const question = 'how many boats has the elbe club?';
  const workspace = await workspaceOf({ 't.csv': 'Club,Boats\nElbe,17\nSpree,40\nMain,3\n' });
  const situation = survey(
    { text: question, language: 'en', bridge: null, earlier: [] },
    await workspace.snapshot(),
  );
  const terms = wideTerms(situation, 't.csv');
  const [heads, selections] = [
    headsOf(terms, wordsOf(question)),
    selectionsOf(terms, wordsOf(question)),
  ];
  const queries = (answer: string) =>
    rightReadings(terms, heads, selections, { question, answer }).map(([head, at]) =>
      heads[head]?.spell(selections[at]?.text ?? ''),
    );
  expect(queries('17')).toContain("find: SELECT [Boats] FROM t WHERE [Club] = 'Elbe'");
  expect(queries('18')).toEqual([]);
});
