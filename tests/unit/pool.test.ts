import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { CompletionRequest, Model, Role } from '../../workers/contracts/completion.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { Fault, type FailureCode } from '../../workers/contracts/failure.ts';
import { lineupOf, type EngineChoice, type Lineup } from '../../workers/contracts/pool.ts';
import { ladderFor } from '../../workers/inference/pool/ladder.ts';
import { Pool } from '../../workers/inference/pool/pool.ts';
import { CPU, GPU, outlookOf } from '../support/devices.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform } from '../support/tasks.ts';

const REQUEST: CompletionRequest = { messages: [], grammar: null, maxTokens: 5, seed: 1 };
const INSTALLED = ['smollm2-360m', 'smollm2-135m', 'qwen2.5-0.5b-mlc'];
const PLANNERS = ['llama-3.2-3b-mlc-f16', 'qwen2.5-1.5b-mlc-f16'];
const auto = (model: string): EngineChoice => ({ engine: 'auto', model });
const labelOf = (choice: EngineChoice) => `${'model' in choice && choice.model} ${choice.engine}`;

/** A pool of scripted engines. `breaks` and `crashes` name those that fail to load, or to answer. */
function scriptedPool(lines = ['read messung.csv']) {
  const steps: string[] = [];
  const breaks = new Map<string, FailureCode>();
  const crashes = new Map<string, FailureCode>();
  const hoard = { bytes: 0 };
  const model = scripted(lines);
  const failIf = (code?: FailureCode) => {
    if (code) throw new Fault(code, code);
  };
  const pool = new Pool({
    survey: async () => outlookOf(GPU, [...INSTALLED, ...PLANNERS]),
    onStatus: () => undefined,
    async open(choice) {
      const name = labelOf(choice);
      failIf(breaks.get(name));
      steps.push(`load ${name}`);
      hoard.bytes = 0;
      return {
        ...model,
        hoardedBytes: () => hoard.bytes,
        info: { ...model.info, name, engine: choice.engine === 'gpu' ? 'gpu' : 'cpu' },
        complete: async (...call) => (failIf(crashes.get(name)), model.complete(...call)),
        unload: async () => void steps.push(`unload ${name}`),
      };
    },
  });
  const modelFor = async (role: Role): Promise<Model> => ({
    info: await pool.describe(role),
    countTokens: (messages) => pool.countTokens(role, messages),
    complete: (...call) => pool.complete(role, ...call),
  });
  return {
    ...{ pool, steps, breaks, crashes, hoard },
    seat: (more: Partial<Lineup> = {}) => pool.seat(lineupOf(auto('smollm2-360m'), more), 'change'),
    ask: (role: Role) => pool.complete(role, REQUEST, () => undefined, AbortSignal.any([])),
    run: async (text: string) =>
      perform(text, model, { modelFor, hasPlanner: await pool.hasPlanner() }),
  };
}

const WITH_PLANNER = { planner: auto('llama-3.2-3b-mlc-f16') };

describe('a model that has gathered', () => {
  const RENEWED = ['load', 'unload', 'load'].map((step) => `${step} smollm2-360m gpu`);

  test('much memory is loaded again in a pause', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { seat, ask, steps, hoard } = scriptedPool(['one', 'two', 'three']);
    await seat();
    hoard.bytes = 300e6;
    for (let turn = 0; turn < 3; turn++) {
      await ask('guardian');
      await vi.advanceTimersByTimeAsync(2000);
    }
    expect(steps).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(2000);
    expect(steps).toEqual(RENEWED);
  });

  test('too much is loaded again at once, and no request is lost', async () => {
    const { seat, ask, steps, hoard } = scriptedPool(['one', 'two', 'three']);
    await seat();
    hoard.bytes = 600e6;
    const replies = await Promise.all([ask('guardian'), ask('guardian')]);
    replies.push(await ask('guardian'));
    expect(replies.map(({ text }) => text)).toEqual(['one', 'two', 'three']);
    expect(steps).toEqual(RENEWED);
  });
});

describe('the ladder', () => {
  const rungs = async (choice: EngineChoice, device = GPU) =>
    (await ladderFor('guardian', choice, async () => outlookOf(device, INSTALLED))).map((rung) =>
      labelOf(rung.choice),
    );

  test('leads to a smaller model, then to the other GPU library, then to the CPU', async () => {
    expect(await rungs(auto('smollm2-360m'))).toEqual([
      'smollm2-360m gpu',
      'smollm2-135m gpu',
      'qwen2.5-0.5b-mlc gpu',
      'smollm2-360m cpu',
      'smollm2-135m cpu',
    ]);
  });

  test('keeps GGUF models off a GPU without f16', async () => {
    const device = { ...GPU, f16: false };
    expect(await rungs(auto('smollm2-360m'), device)).toEqual([
      'smollm2-360m cpu',
      'smollm2-135m cpu',
    ]);
    expect((await rungs(auto('qwen2.5-0.5b-mlc'), device)).slice(0, 2)).toEqual([
      'qwen2.5-0.5b-mlc gpu',
      'smollm2-360m cpu',
    ]);
  });

  test('goes straight to the CPU for an MLC model whose GPU has gone', async () => {
    expect((await rungs(auto('qwen2.5-0.5b-mlc'), CPU)).slice(1)).toEqual([
      'smollm2-360m cpu',
      'smollm2-135m cpu',
    ]);
  });
});

describe('the guardian', () => {
  test('is unloaded before the next is loaded', async () => {
    const { pool, seat, steps } = scriptedPool();
    await Promise.all([seat(), pool.seat(lineupOf(auto('smollm2-135m')), 'change')]);
    expect(steps).toEqual([
      'load smollm2-360m gpu',
      'unload smollm2-360m gpu',
      'load smollm2-135m gpu',
    ]);
  });

  test.for<FailureCode>(['out-of-memory', 'device-lost', 'bad-answer'])(
    'steps down after %s in a load, and is labelled',
    async (code) => {
      const { seat, breaks } = scriptedPool();
      breaks.set('smollm2-360m gpu', code).set('smollm2-135m gpu', code);
      expect(await seat()).toMatchObject({ name: 'qwen2.5-0.5b-mlc gpu', degraded: { code } });
    },
  );

  test('does not hide a damaged file behind another model', async () => {
    const { seat, breaks, steps } = scriptedPool();
    breaks.set('smollm2-360m gpu', 'bad-model');
    await expect(seat()).rejects.toMatchObject({ code: 'bad-model' });
    expect(steps).toEqual([]);
  });

  test('keeps to the budget, and skips a load that killed the tab', async () => {
    const { seat } = scriptedPool();
    expect(await seat({ budgetBytes: 0.5e9 })).toMatchObject({
      name: 'smollm2-135m gpu',
      degraded: { code: 'over-budget' },
    });
    expect((await seat({ fatal: 'smollm2-360m r gpu' })).degraded?.code).toBe('fatal-load');
    expect(await seat()).not.toHaveProperty('degraded');
  });

  test('hands a task down the whole ladder when every device is lost at work', async () => {
    const { seat, crashes, run } = scriptedPool();
    await seat();
    for (const id of INSTALLED) crashes.set(`${id} gpu`, 'device-lost');
    const report = await run('Show messung.csv');
    expect(payloadsOf(report.events, 'model.failed')).toHaveLength(3);
    expect(report.answer).toContain('29.7');
    expect(report.notes.at(-1)).toMatch(/^Degraded: smollm2-360m cpu answered.*device-lost/);
  });

  test('is loaded afresh after a crash where nothing may stand in', async () => {
    const { seat, crashes, ask, steps } = scriptedPool();
    await seat({ stepsDown: false });
    crashes.set('smollm2-360m gpu', 'engine-failed');
    await expect(ask('guardian')).rejects.toThrow('engine-failed');
    crashes.clear();
    expect((await ask('guardian')).text).toBe('read messung.csv');
    expect(steps.at(-1)).toBe('load smollm2-360m gpu');
  });
});

describe('the planner', () => {
  const changes = (report: Awaited<ReturnType<typeof perform>>) =>
    payloadsOf(report.events, 'model.changed').map(({ model }) => model);

  test('loads on demand, and goes when it is idle, while the guardian stays', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { pool, seat, ask, steps } = scriptedPool();
    await seat(WITH_PLANNER);
    await ask('guardian');
    expect(pool.status.seats.planner.kind).toBe('resting');
    await Promise.all([ask('planner'), ask('planner')]);
    await vi.runAllTimersAsync();
    expect(steps).toEqual([
      'load smollm2-360m gpu',
      'load llama-3.2-3b-mlc-f16 gpu',
      'unload llama-3.2-3b-mlc-f16 gpu',
    ]);
  });

  test('gets only the memory that the guardian leaves', async () => {
    const { pool, seat } = scriptedPool();
    await seat({ ...WITH_PLANNER, budgetBytes: 3e9 });
    expect(await pool.describe('planner')).toMatchObject({
      name: 'qwen2.5-1.5b-mlc-f16 gpu',
      degraded: { code: 'over-budget' },
    });
  });

  test('writes free text, and has the last try at a decision', async () => {
    for (const [text, lines] of [
      ['Good morning!', ['chat', 'greet', 'Good morning to you.']],
      ['Show messung.csv', ['hm', 'well', 'read messung.csv']],
    ] as const) {
      const { seat, run } = scriptedPool([...lines]);
      await seat(WITH_PLANNER);
      const report = await run(text);
      expect(report.status).toBe('done');
      expect(changes(report)).toMatchObject([{ name: 'llama-3.2-3b-mlc-f16 gpu' }]);
    }
  });

  test.for<[string, Partial<Lineup>, FailureCode]>([
    ['none is chosen', {}, 'no-planner'],
    ['none loads', WITH_PLANNER, 'out-of-memory'],
  ])('leaves its work to the guardian, labelled, if %s', async ([, lineup, code]) => {
    const { seat, breaks, run } = scriptedPool(['create a.txt', 'write a.txt', 'Good morning.']);
    for (const id of PLANNERS) breaks.set(`${id} gpu`, 'out-of-memory');
    await seat(lineup);
    const report = await run('Write a greeting to a.txt');
    expect(report.answer).toContain('Good morning.');
    expect(changes(report)).toMatchObject([{ name: 'smollm2-360m gpu', degraded: { code } }]);
  });
});
