/** Whole tasks, so that each decision's parser and each reader of a request is met as it is used. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { probedLessons } from '../../bench/tuning/fingerprints.ts';
import { passingMemory } from '../../workers/agent/aams/recall.ts';
import { simulatedBridge } from '../../workers/agent/bridge/simulated-bridge.ts';
import { LIMITS } from '../../workers/agent/loop/limits.ts';
import { runTask } from '../../workers/agent/loop/run-task.ts';
import { languageOf } from '../../workers/agent/text/language.ts';
import type { Workspace } from '../../workers/agent/workspace/workspace.ts';
import type { Model } from '../../workers/contracts/completion.ts';
import { payloadsOf, type Entry } from '../../workers/contracts/events.ts';
import { attempt } from '../../workers/contracts/failure.ts';
import { meaningsOf } from '../../workers/contracts/grammar.ts';
import { damage, damaged, flooding, fuzz, type Damage, type ValueOf } from '../support/fuzz.ts';
import { randomFrom, randomModel, spelled, type Change } from '../support/random-model.ts';
import { NO_SANDBOX, workspaceWith } from '../support/tasks.ts';
import { withAdapter } from '../support/tuned-model.ts';

const FILES = {
  'shop.csv': `Day,Town,Item,Price,Note
2025-03-01,Ulm,Lamp,40,
2025-03-02,Kiel,Desk,-200.5,it's "late"
2025-04-09,Ulm,Chair,0,n/a
,Kiel,Lamp,,1:30`,
  'cake.md': '# Honey cake\nServes 4\n- 200 g honey\n- 3 eggs\n- 1 cup flour\n\nBake at 180 °C.',
  'pantry.csv': 'Ingredient;Amount (g)\nhoney;50\nflour;1.000,5',
  'visit.txt': 'Visit report\n\nThe inspector was Mr Lindqvist.\n\nThe fee came to 40 euros.',
  'stock.json': '[{"item": "Lamp", "left": 3}, {"item": "Desk", "left": null}]',
};

const REQUESTS = [
  'What is the total price in Ulm after March 2025?',
  'Wie viele Zeilen hat shop.csv seit dem 2.3.2025, und wie viel Prozent davon sind in Kiel?',
  'Which two items cost over 10 last year, beside the Desk? Save it as top.xlsx',
  'Count the rows, then plot the price by town, and put both in a Word report',
  '1. Total the price\n2. Halve that\n3. Save it as half.md',
  'Sort those by price',
  'A dashboard of shop.csv',
  'Label the items furniture, light or other',
  'Pull inspector and fee from visit.txt',
  'What fee did the inspector ask?',
  'What is (17 + 4) × 2^3 less 15%?',
  'How much honey for six of the cake, in ounces, less what is in pantry.csv?',
  'Remember that the smoker hangs in the van, thanks',
  'Where is the smoker? Forget it',
  'Summarise visit.txt in German',
  'Write a short letter to the inspector',
  'Put "feed them" in todo.txt',
  'Rename visit.txt to old.txt',
  'Run `print(1)` in Python',
  'Write add.js with a function add(a, b), so that add(1, 2) gives 3, and tests for it',
  'Make index.html with a button that counts',
  'Run uptime on the workstation',
  'Thanks, that is all',
];

const asked = fc.record({
  request: fc.constantFrom(...REQUESTS),
  seed: fc.nat(1e6),
  isTuned: fc.boolean(),
});
type Asked = ValueOf<typeof asked>;

const modelOf = ({ seed, isTuned }: Asked, change?: Change) => {
  const model = randomModel(seed, change);
  return isTuned ? withAdapter(model) : model;
};

/** A task may fail, but only for a reason that it knows. */
async function expectToEnd(
  text: string,
  model: Model,
  workspace: Workspace,
  earlier: Entry[] = [],
) {
  const events: Entry[] = [];
  await runTask({
    ...{ text, workspace, events, earlier, language: languageOf(text, 'en'), seed: 1 },
    ...{ hasPlanner: false, bridge: simulatedBridge, limits: LIMITS, runProgram: NO_SANDBOX.run },
    ...{ corrections: new Map(), memory: passingMemory(), signal: new AbortController().signal },
    modelFor: async () => model,
    record: async (payload) => void events.push({ payload }),
    consent: async () => true,
    showDraft: () => undefined,
    beforeStep: async () => undefined,
  });
  const [ended] = payloadsOf(events, 'task.ended');
  expect(ended).toBeDefined();
  expect(JSON.stringify(ended?.outcome)).not.toContain('"code":"internal"');
  return events;
}

const decisions = (await probedLessons()).map(({ decision }) => decision);
const replying = fc.tuple(fc.nat(decisions.length - 1), fc.nat(1e6));

function replyTo([at, seed]: [number, number]) {
  const decision = decisions[at];
  if (!decision) throw new Error(`There is no decision ${at}.`);
  return {
    parse: (reply: string) => decision.parse(reply),
    grammar: decision.grammar,
    reply: spelled(decision.grammar, randomFrom(seed)),
  };
}

const WRAPPINGS = ['%', '```\n%\n```', '<think>No.</think>\n%', ' %\n'];

fuzz(
  'whatever a grammar allows is understood, and means the same when it is dressed up',
  600,
  fc.tuple(replying, fc.constantFrom(...WRAPPINGS)),
  ([which, wrapping]) => {
    const { grammar, parse, reply } = replyTo(which);
    // Of free text, a fence is a part.
    if (!grammar) return;
    expect(meaningsOf(grammar, reply)).not.toBeNull();
    expect(JSON.stringify(parse(reply))).not.toContain('not an allowed reply');
    expect(parse(wrapping.replace('%', () => reply))).toEqual(parse(reply));
  },
);

fuzz(
  'a damaged or endless reply is a choice or a mistake',
  300,
  fc.tuple(replying, fc.oneof({ arbitrary: damage(), weight: 9 }, flooding(2000))),
  ([which, how]) => {
    const { parse, reply } = replyTo(which);
    expect(['choice', 'mistake']).toContain(parse(damaged(reply, how)).kind);
  },
);

fuzz(
  'two tasks in a row end, with damaged requests and a model that says anything',
  15,
  fc.array(fc.tuple(asked, damage(), damage()), { minLength: 2, maxLength: 2 }),
  async (tasks) => {
    const workspace = await workspaceWith(FILES);
    const earlier: Entry[] = [];
    for (const [given, ofRequest, ofReply] of tasks) {
      const model = modelOf(given, (text, luck) => (luck < 20 ? damaged(text, ofReply) : text));
      const request = damaged(given.request, ofRequest).trim() || given.request;
      earlier.push(...(await expectToEnd(request, model, workspace, earlier)));
    }
  },
);

fuzz(
  'a task ends whose request is as long as one may be',
  2,
  fc.tuple(asked, flooding(19_000)),
  async ([given, how]) => {
    const request = damaged(given.request, how).trim() || given.request;
    await expectToEnd(request, modelOf(given), await workspaceWith(FILES));
  },
);

const spoiling = (how: fc.Arbitrary<Damage>) =>
  fc.tuple(asked, fc.constantFrom(...Object.entries(FILES)), how);

type Spoiled = ValueOf<ReturnType<typeof spoiling>>;

async function expectReadOrRefused([given, [name, text], how]: Spoiled) {
  const workspace = await workspaceWith();
  const bytes = new TextEncoder().encode(damaged(text, how));
  const added = await attempt(() => workspace.add(name, bytes));
  if (!added.ok) return expect(added.error.code).toBe('bad-file');
  await expectToEnd(given.request, modelOf(given), workspace);
}

fuzz('a damaged file is refused, or worked on', 25, spoiling(damage()), expectReadOrRefused);

fuzz('so is one with an endless line', 2, spoiling(flooding(90_000)), expectReadOrRefused);
