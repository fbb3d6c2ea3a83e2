import type { Remote } from 'comlink';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import { Conversation } from '../../app/state/conversation.ts';
import { largerSet } from '../../app/state/models/larger.ts';
import { Notices } from '../../app/state/notices.ts';
import { Preferences } from '../../app/state/preferences.ts';
import { courseOf, durationOf, passCountOf, type Turn } from '../../app/state/turns.ts';
import { csvOf } from '../../app/state/work/audit-export.ts';
import { rowsOf, totalsOf } from '../../app/state/work/audit-rows.ts';
import { Audit } from '../../app/state/work/audit.ts';
import { Control } from '../../app/state/work/control.ts';
import { forkFrom } from '../../app/state/work/forks.ts';
import { PlanDraft } from '../../app/state/work/plan-draft.ts';
import { wasHalted } from '../../app/state/work/status.ts';
import { en } from '../../app/text/en.ts';
import { summaryOf } from '../../app/text/summary.ts';
import type { AgentApi, AgentUpdate, TaskRequest } from '../../workers/contracts/agent-api.ts';
import { payloadsOf, type LogEvent, type Payload } from '../../workers/contracts/events.ts';
import type { FailureCode, Result } from '../../workers/contracts/failure.ts';
import { inPieces } from '../../workers/agent/log-pieces.ts';
import type { ModelListing, SetReason } from '../../workers/contracts/library.ts';
import { inOrder, type Plan } from '../../workers/contracts/plan.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform } from '../support/tasks.ts';

const sample = await perform('Take 6 times 7', scripted(['answer', 'calculate', '6 * 7']));
const [START, ...REST] = sample.events.map(({ payload }) => payload) as [
  Turn['start'],
  ...Payload[],
];

const PLAN: Plan = {
  understood: 'Three things',
  decisions: [],
  open: [],
  subtasks: [
    { id: 1, text: 'one', needs: [], check: 'table' },
    { id: 7, text: 'two', needs: [], check: 'answer' },
    { id: 3, text: 'save', needs: [1], check: 'file', call: { tool: 'write', input: {} } },
  ],
};
const PLANNED: Payload = { type: 'plan.made', plan: PLAN, by: 'guardian', reopened: [] };

const ok = <T>(value: T): Result<T> => ({ ok: true, value });

/** The page's state, with the test in the agent's place. */
async function openPage() {
  const log: LogEvent[] = [];
  let tell: (update: AgentUpdate) => void = () => undefined;
  const api = {
    open: async (listener: typeof tell) => ok(void (tell = listener)),
    setStepping: async () => ok(undefined),
    readSession: async () => ok([...log]),
    steer: vi.fn(async () => ok(true)),
  };
  const notices = new Notices();
  const conversation = new Conversation(
    { call: (send) => send(api as unknown as Remote<AgentApi>) },
    notices,
    { postMessage: () => undefined, onmessage: null },
    () => undefined,
  );
  await conversation.open();
  const preferences = new Preferences({ getItem: () => null, setItem: () => undefined }, []);
  const asked: [string, Partial<TaskRequest>][] = [];
  let finish: () => void = () => undefined;
  const control = new Control({
    ...{ conversation, notices, preferences },
    launch: (text, send) => conversation.run(text, send),
    ask(text, how) {
      asked.push([text, how]);
      return conversation.run(text, () => new Promise((end) => (finish = () => end(ok([])))));
    },
  });
  const record = (task: string, payloads: Payload[], seconds = log.length) => {
    for (const payload of payloads) {
      const [seq, time] = [log.length, new Date(seconds++ * 1000).toISOString()];
      const event = { ...sample.events[0], id: `${seq}`, task, seq, time, payload } as LogEvent;
      log.push(event);
      tell({ kind: 'event', event });
    }
    return conversation.turns.at(-1) as Turn;
  };
  return {
    ...{ api, log, conversation, control, preferences, asked, record },
    tell: (update: AgentUpdate) => tell(update),
    finish: () => finish(),
  };
}

test('a long session comes in pieces, and is shown whole', async () => {
  const { conversation, record, tell, log } = await openPage();
  for (let task = 0; task < 2500; task++) record(`${task}`, [START]);
  const sent: AgentUpdate[] = [];
  inPieces((update) => sent.push(update))({ kind: 'session', id: 's', events: log });
  expect(sent.map(({ kind }) => kind)).toEqual(['ahead', 'ahead', 'session']);
  for (const update of [...sent, ...sent]) tell(update);
  expect(conversation.turns.flatMap(({ events }) => events)).toEqual(log);
});

test('a tab that stays open lets its oldest tasks go, and keeps as many as the user asked for', async () => {
  const { conversation, record, tell, log } = await openPage();
  const shown = () => [conversation.tasks.length, conversation.tasks[0]?.id];
  for (let task = 1; task <= 30; task++) record(`${task}`, [START]);
  expect(conversation.hasEarlier).toBe(false);
  for (let task = 31; task <= 50; task++) record(`${task}`, [START]);
  expect([...shown(), conversation.hasEarlier]).toEqual([30, '21', true]);

  tell({ kind: 'session', id: 's', events: [...log] });
  for (let task = 51; task <= 60; task++) record(`${task}`, [START]);
  expect(shown()).toEqual([51, '10']);
});

describe('a message', () => {
  async function whilePlanRuns() {
    const page = await openPage();
    void page.control.say('Three things');
    page.record('a', [START]);
    expect(page.control.canSteer).toBe(false);
    page.record('a', [PLANNED]);
    return page;
  }

  test('starts a task that asks for approvals, and shows its plan first if the user likes', async () => {
    const { control, preferences, asked } = await openPage();
    preferences.set({ reviewsPlans: true });
    void control.say('Hello');
    expect(asked).toEqual([['Hello', { approvals: 'ask', review: true }]]);
  });

  test('steers a running plan, and starts nothing', async () => {
    const { control, api, asked } = await whilePlanRuns();
    expect(await control.say('Also four')).toBe(true);
    expect(api.steer).toHaveBeenCalledWith('Also four');
    expect([asked.length, control.pending]).toEqual([1, []]);
  });

  test('that comes too late for the plan is the next task, and so is each one after it', async () => {
    const { control, api, asked, finish } = await whilePlanRuns();
    api.steer.mockResolvedValue(ok(false));
    const said = [control.say('Four'), control.say('Five')];
    await vi.waitFor(() => expect(api.steer).toHaveBeenCalledTimes(2));
    for (const count of [2, 3]) {
      finish();
      await vi.waitFor(() => expect(asked).toHaveLength(count));
      await new Promise((resolve) => setTimeout(resolve));
    }
    finish();
    expect(await Promise.all(said)).toEqual([true, true]);
    expect(asked.map(([text]) => text)).toEqual(['Three things', 'Four', 'Five']);
  });
});

describe('a task', () => {
  test('is cut off until its next event, and that time is not counted', async () => {
    const { conversation, record, tell } = await openPage();
    const turn = record('a', [START, PLANNED]);
    expect(conversation.statusOf(turn)).toBe('running');
    tell({ kind: 'cut-off', task: 'a' });
    expect([conversation.statusOf(turn), conversation.running]).toEqual(['cut-off', undefined]);
    const resumed = record('a', [{ type: 'task.resumed' }, PLANNED], 3600);
    expect([conversation.statusOf(resumed), durationOf(resumed)]).toEqual(['running', 2000]);
  });

  test.for<[FailureCode, string, boolean]>([
    ['partial', 'partial', false],
    ['waiting', 'waiting', false],
    ['check-failed', 'failed', false],
    ['interrupted', 'cut-off', true],
    ['device-lost', 'failed', true],
  ])('that ended with %s shows as %s; it can be resumed: %s', async ([code, shown, resumes]) => {
    const { conversation, record } = await openPage();
    const outcome = { status: 'failed', failure: { code, message: '' } } as const;
    const turn = record('a', [START, { type: 'task.ended', outcome, artifacts: [] }]);
    const status = conversation.statusOf(turn);
    expect([status, wasHalted(turn, status)]).toEqual([shown, resumes]);
  });

  test('that is a branch counts no pass and no token of its copies', async () => {
    const { log, record } = await openPage();
    const copies = REST.findIndex((it) => 'pass' in it && it.pass === 3);
    const turn = record('b', [
      { ...START, from: { task: 'a', how: 'fork', events: copies } },
      ...REST,
    ]);
    const last = payloadsOf(log, 'model.replied').at(-1)?.completion.usage;
    expect([passCountOf(turn), totalsOf(rowsOf(log)).tokensIn]).toEqual([1, last?.promptTokens]);
  });
});

test('Watch gives a call that the plan has settled a card of its own, with its approval', async () => {
  const { record } = await openPage();
  const [called, returned] = REST.filter(({ type }) => type.startsWith('tool.')) as [
    Payload,
    Payload,
  ];
  const turn = record('a', [
    ...[START, PLANNED, ...REST.slice(0, -1)],
    { type: 'step.started', step: 3, role: 'guardian', reason: null },
    called,
    { type: 'approval.answered', granted: true },
    returned,
  ]);
  const [before, , own] = courseOf(turn).slice(-3);
  expect(before).toMatchObject({ number: 3, isUnasked: false, steps: { length: 4 } });
  expect(own).toMatchObject({ isUnasked: true, steps: [called, { granted: true }, returned] });
});

describe('a draft of a plan', () => {
  test('has a settled call only with the words that it was settled for', () => {
    const callIn = ({ plan }: PlanDraft) => plan.subtasks.at(-1)?.call;
    const draft = new PlanDraft(PLAN);
    expect(callIn(draft.reword(3, 'saved').reword(3, 'save'))).toBeDefined();
    expect(callIn(draft.reword(3, 'chart it'))).toBeUndefined();
    expect(draft.add().flaw).toBe('empty-step');
  });

  test('hands the needs of a removed step on to those that built on it', () => {
    const chain = new PlanDraft(PLAN).toggleNeed(7, 1).toggleNeed(3, 1).toggleNeed(3, 7);
    expect(chain.remove(7).plan.subtasks).toEqual([PLAN.subtasks[0], PLAN.subtasks[2]]);
  });

  test('runs in the order in which it is shown, however it is edited', () => {
    const edits = fc.array(fc.tuple(fc.nat(4), fc.nat(), fc.nat()), { maxLength: 40 });
    const holds = fc.property(edits, (all) => {
      let draft = new PlanDraft(PLAN);
      for (const [how, one, other] of all) {
        const { id = 0 } = draft.plan.subtasks[one % draft.plan.subtasks.length] ?? {};
        const offered = draft.offeredNeeds(id);
        const need = offered[other % offered.length];
        const toggled = need ? draft.toggleNeed(id, need.id) : draft;
        draft =
          [draft.add(), draft.remove(id), draft.move(id, -1), draft.move(id, 1)][how] ?? toggled;
      }
      expect(inOrder(draft.plan.subtasks)).toEqual(draft.plan.subtasks);
    });
    fc.assert(holds, { seed: 8 });
  });
});

test('a fork answers in the model’s place only with a reply that was changed', () => {
  const point = { pass: 2, decision: 'route', question: '', reply: 'a\nb ' };
  const plain = { task: 't', how: 'fork', pass: 2 };
  expect(forkFrom('t', point, 'a\r\nb', null)).toEqual(plain);
  expect(forkFrom('t', point, ' ', 'planner')).toEqual({ ...plain, responder: 'planner' });
  expect(forkFrom('t', point, 'c', null)).toEqual({ ...plain, reply: 'c' });
});

describe('the audit', () => {
  test('follows the log, and finds values and shown words but no names of fields', async () => {
    const { conversation, record } = await openPage();
    record('a', [START, ...REST]);
    const audit = new Audit(conversation);
    await audit.open(({ event, plan }) => summaryOf(event.payload, plan, en, 'en'));
    record('b', [
      START,
      PLANNED,
      { type: 'step.started', step: 7, role: 'guardian', reason: null },
    ]);
    const found = (text: string) => {
      audit.narrow({ text });
      return audit.shown.map(({ event }) => event.payload.type);
    };
    expect(found('')).toHaveLength(sample.events.length + 3);
    expect(found('"step 2" nowhere')).toEqual([]);
    expect(found('STEP 2 two')).toEqual(['step.started']);
    expect(found('reopened')).toEqual([]);
  });

  test('exports no formula', async () => {
    const { log, record } = await openPage();
    record('a', [{ ...START, text: '=HYPERLINK("x"),\n@b' }]);
    const csv = await csvOf(rowsOf(log), ({ event }) =>
      summaryOf(event.payload, undefined, en, 'en'),
    );
    expect(Papa.parse(csv, { header: true }).data).toMatchObject([
      { actor: 'user', type: 'task.started', summary: `'=HYPERLINK("x"), @b` },
    ]);
  });
});

test.for<[SetReason, string | null, boolean, string[]]>([
  ['both-fit', 'large', true, ['large']],
  ['both-fit', 'large', false, ['tiny', 'large']],
  ['slow-cpu', null, true, ['small']],
  ['handheld', null, true, []],
  ['little-memory', null, false, []],
])(
  'where the advice is %s (%s; guardian: %s), one click gets %j',
  ([reason, planner, hasGuardian, ids]) => {
    const model = (
      id: string,
      role: string,
      downloadBytes: number,
      obstacle: string | null = null,
    ) => ({ id, role, downloadBytes, obstacle, install: { kind: 'absent' } }) as ModelListing;
    const models = [
      model('tiny', 'guardian', 1),
      model('large', 'planner', 9),
      model('unusable', 'planner', 2, 'needs-gpu'),
      model('small', 'planner', 3),
    ];
    const recommended = { guardian: 'tiny', planner, reason };
    const set = largerSet({ models, recommended, named: recommended }, hasGuardian);
    expect(set.map(({ model }) => model.id)).toEqual(ids);
  },
);
