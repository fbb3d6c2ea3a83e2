import { describe, expect, test } from 'vitest';
import { scoreOf, TOKENS_A_LEVEL } from '../../bench/ladder/judging.ts';
import { isKernIntact } from '../../bench/ladder/kern-check.ts';
import { templateShare } from '../../bench/ladder/template-share.ts';
import { callIn } from '../../bench/ladder/ways/plain-calls.ts';
import { mostSteps } from '../../bench/ladder/ways/plain-loop.ts';
import { firstBrokenLink } from '../../workers/agent/aams/event-log.ts';
import type { Model } from '../../workers/contracts/completion.ts';
import { payloadsOf, type Entry, type Payload } from '../../workers/contracts/events.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import type { RunOrder } from '../../workers/contracts/ladder.ts';
import { asking, holds, meansOf, runWith, says } from '../support/ladder-harness.ts';
import { ruled, SHOP_RULES } from '../support/planning-agent.ts';
import { scripted } from '../support/scripted-model.ts';
import { withAdapter } from '../support/tuned-model.ts';

const TOTAL = asking('What is the total price in shop.csv?', says('345'));
const TWO_STEPS =
  'Total the price by town in shop.csv, then count the rows, and save both as out.md';
const SAVED = asking(TWO_STEPS, holds('out.md', '245'), says('4'));

const shop = () => ruled(SHOP_RULES);
const run = (scenario = TOTAL, order: Partial<RunOrder> = {}, model: Model = shop()) =>
  runWith(scenario, meansOf(model), order);
const promptsIn = (trace: Entry[], decision: string) =>
  payloadsOf(trace, 'model.asked')
    .filter((it) => it.decision === decision)
    .map(({ messages }) => messages.at(-1)?.content ?? '');

describe('a run', () => {
  test('that meets every demand without a slip scores 3, and takes its measures', async () => {
    const { run: made, trace } = await run(SAVED, { level: 3 });
    const calls = payloadsOf(trace, 'model.replied').length;
    expect(made).toMatchObject({ check: 1, score: 3, failure: null, subtasks: 3, vramMb: 900 });
    expect(made).toMatchObject({ modelCalls: calls, flushes: 0, kernIntact: true });
    expect(made.tokens).toMatchObject({ prompt: 100 * calls, completion: 5 * calls });
    expect(made.artifacts).toMatchObject([{ file: 'out.md' }]);
    expect(made.cause).toBeUndefined();
    expect(await firstBrokenLink(trace)).toBeNull();
  });

  test.for([
    [[says('345'), says('346')], 1],
    [[says('346')], 0],
  ] as const)('fails its check on one unmet demand', async ([demands, score]) => {
    const { run: made } = await run(asking('What is the total price in shop.csv?', ...demands));
    expect(made).toMatchObject({ check: 0, score, cause: 'wrong result', value: 345 });
  });

  test('that did not end as done fails, though its demands are met', async () => {
    const request = 'count the rows in shop.csv, then mail it to Ann';
    const { run: made } = await run(asking(request, says('4')));
    expect(made).toMatchObject({ check: 0, score: 1, demands: [{ isMet: true }] });
    expect(made.cause).toMatch(/^step failed: /);
  });

  test('scores 2 after any slip, or over its budget', async () => {
    const { run: made, trace } = await run();
    const start: Payload = { type: 'step.started', step: 1, role: 'guardian', reason: null };
    const plan = { understood: '', subtasks: [], decisions: [], open: [] };
    const planned: Payload = { type: 'plan.made', plan, by: 'guardian', reopened: [] };
    const replies = payloadsOf(trace, 'model.replied');
    const slips: Payload[][] = [
      [{ type: 'reply.rejected', pass: 1, mistake: { kind: 'unreadable', feedback: '' } }],
      [
        {
          type: 'tool.returned',
          pass: 1,
          tool: 'query',
          ms: 0,
          result: { kind: 'error', message: '' },
        },
      ],
      [start, start],
      [planned, planned],
      Array.from({ length: TOKENS_A_LEVEL / 100 }).flatMap(() => replies),
    ];
    const scores = [[], ...slips].map((more) =>
      scoreOf([...trace, ...more.map((payload) => ({ payload }))], made.demands, 1),
    );
    expect(scores).toEqual([3, 2, 2, 2, 2, 2]);
  });

  test('that loses its engine has no score, and one that runs out of memory has failed', async () => {
    const failing = (code: 'no-model' | 'out-of-memory') => scripted([new Fault(code, 'Gone.')]);
    await expect(run(TOTAL, {}, failing('no-model'))).rejects.toThrow('does not count. Gone.');
    const { run: made } = await run(TOTAL, {}, failing('out-of-memory'));
    expect(made).toMatchObject({ score: 0, outOfMemory: 3, cause: 'task failed: out-of-memory' });
  });

  test('that is stopped has no score', async () => {
    const stop = new AbortController();
    const model = shop();
    const stopping: Model = {
      ...model,
      complete: (...all) => (stop.abort(), model.complete(...all)),
    };
    const running = runWith(TOTAL, { ...meansOf(stopping), signal: stop.signal });
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('has the planner from L2 on, and then counts its memory', async () => {
    const means = meansOf(shop(), ruled(SHOP_RULES, 'large'));
    const [first, second] = [
      await runWith(SAVED, means, { level: 1 }),
      await runWith(SAVED, means),
    ];
    expect(first.run).toMatchObject({ vramMb: 900, model: { planner: null } });
    expect(second.run).toMatchObject({ vramMb: 2900, model: { planner: 'large' } });
  });
});

describe('the ways', () => {
  test('no-grammar sends no grammar, and the parser still reads the reply', async () => {
    const model = scripted(['answer', 'query shop.csv', '`total: SELECT SUM([Price]) FROM t`']);
    const { run: made, trace } = await run(TOTAL, { way: 'no-grammar' }, model);
    expect(made.check).toBe(1);
    expect(model.requests.filter(({ grammar }) => grammar)).toEqual([]);
    expect(payloadsOf(trace, 'model.asked').some((it) => it.constrained)).toBe(false);
  });

  test('no-looking leaves out what code has looked up', async () => {
    const [usual, blind] = [await run(), await run(TOTAL, { way: 'no-looking' })];
    expect(promptsIn(usual.trace, 'route')[0]).toContain('Found:');
    expect(promptsIn(usual.trace, 'table-query')[0]).toContain('[Town]');
    expect(promptsIn(blind.trace, 'route')).toEqual([
      'Request: What is the total price in shop.csv?',
    ]);
    expect(promptsIn(blind.trace, 'table-query')[0]).not.toContain('[Town]');
  });

  test('no-tuning has no adapter, and the untuned prompts', async () => {
    const model = withAdapter({ ...scripted([]), ...ruled([...SHOP_RULES, [/^Offers/, 'query']]) });
    const [usual, base] = [
      await run(TOTAL, {}, model),
      await run(TOTAL, { way: 'no-tuning' }, model),
    ];
    const lengths = [usual, base].map(
      (it) => payloadsOf(it.trace, 'model.asked').at(-1)?.messages.length,
    );
    expect([usual.run.model.adapter, base.run.model.adapter]).toEqual(['a.gguf', null]);
    expect(lengths[0]).toBe(2);
    expect(lengths[1]).toBeGreaterThan(20);
  });

  test.for([TWO_STEPS, 'Total the price by town in shop.csv and save it as out.md'])(
    'no-handles has the model retype the file, slips and all: %s',
    async (request) => {
      const model = ruled([
        [/Content of out\.md/, 'Kiel 254'],
        [/out\.md/, 'create out.md'],
        ...SHOP_RULES,
      ]);
      const scenario = asking(request, holds('out.md', '245'), holds('out.md', '254'));
      const met = async (way: RunOrder['way']) => {
        const { run: made, trace } = await run(scenario, { way }, model);
        expect(payloadsOf(trace, 'task.ended')).toMatchObject([{ outcome: { status: 'done' } }]);
        const passes = payloadsOf(trace, 'model.asked').map(({ pass }) => pass);
        expect(passes).toEqual(passes.map((_, at) => at + 1));
        return [...made.demands.map(({ isMet }) => isMet), promptsIn(trace, 'retype').join()];
      };
      expect(await met('loupe')).toEqual([true, false, '']);
      expect(await met('no-handles')).toEqual([false, true, expect.stringContaining('Kiel | 245')]);
    },
  );

  test('with-skill runs the plan of a rehearsal that passed, in fewer calls', async () => {
    const model = ruled([[/Shop/, 'Shop'], ...SHOP_RULES]);
    const [usual, skilled] = [
      await run(SAVED, {}, model),
      await run(SAVED, { way: 'with-skill' }, model),
    ];
    expect(skilled.run).toMatchObject({ check: 1, usedSkill: true });
    expect(skilled.run.modelCalls).toBeLessThan(usual.run.modelCalls);
    const failed = await run(asking(TWO_STEPS, says('999')), { way: 'with-skill' }, model);
    expect(payloadsOf(failed.trace, 'plan.made')).toMatchObject([{ by: 'guardian' }]);
  });

  test('the plain loop can pass, on base weights and with free replies', async () => {
    const lines = [
      'I will read("shop.csv").',
      'calculate(200 + 45)',
      'write("out.md")\n```\nKiel 245\n```',
    ];
    const model = withAdapter(scripted([...lines, 'There are 4 rows.']));
    const { run: made } = await run(SAVED, { way: 'plain-loop' }, model);
    expect(made).toMatchObject({ check: 1, modelCalls: 4, model: { adapter: null } });
    expect(made.artifacts).toEqual([{ file: 'out.md', bytes: 8, templateShare: 0 }]);
    expect(model.requests[1]?.messages.at(-1)?.content).toContain('Kiel,Desk,200');
    expect(model.requests[2]?.messages.at(-1)?.content).toBe('245');
    expect(model.requests.some(({ grammar, tuned }) => grammar ?? tuned)).toBe(false);
  });

  test('the plain loop ends at its limit, and loses what leaves its window', async () => {
    const order = { way: 'plain-loop', window: 600 } as const;
    const { run: made } = await run(TOTAL, order, scripted(['read("shop.csv")']));
    expect(made).toMatchObject({ modelCalls: mostSteps(2), cause: 'task failed: step-limit' });
    expect(made.kernIntact).toBe(false);
  });

  test.for([
    ['```python\nprint(list(range(3)))\n```', 'run', 'python', 'print(list(range(3)))'],
    ['run("javascript")\n```js\nlog(1)\n```', 'run', 'javascript', 'log(1)'],
    ['```python\nread("a.csv")\n```', 'read', 'a.csv', ''],
    [`write('a.md', "x\\ny")`, 'write', 'a.md', 'x\ny'],
    ['{"name": "read", "arguments": {"file": "a.csv"}}', 'read', 'a.csv', ''],
    ['answer("12 (in all), or so")', 'answer', '12 (in all), or so', ''],
  ])('the plain loop understands %s', ([reply = '', tool, subject, text]) => {
    expect(callIn(reply)).toEqual({ tool, subject, text });
  });
});

describe('KERN integrity', () => {
  const flushed = (...stored: string[]): Entry[] => [
    { payload: { type: 'context.flushed', tokens: 900, window: 1000, stored } },
  ];

  test('holds where a small window has made the run flush', async () => {
    const { run: made, trace } = await run(TOTAL, { window: 205 });
    expect(payloadsOf(trace, 'task.started')[0]?.model.contextWindow.tokens).toBe(205);
    expect(made.flushes).toBeGreaterThan(0);
    expect(made.kernIntact).toBe(true);
  });

  test('fails where the engine counted more than the window', async () => {
    const model = shop();
    const wordy: Model = {
      ...model,
      async complete(...all) {
        const completion = await model.complete(...all);
        return { ...completion, usage: { ...completion.usage, promptTokens: 4092 } };
      },
    };
    expect((await run(TOTAL, {}, wordy)).run).toMatchObject({ check: 1, kernIntact: false });
  });

  test('fails where something was stored that recall does not find', () => {
    const kept = ['user: The valve is blue.', 'assistant: The valve was painted.'];
    expect(isKernIntact(flushed(...kept), 'en')).toBe(true);
    expect(isKernIntact(flushed(...kept, 'system: The pump is red.'), 'en')).toBe(false);
  });
});

test.for([
  ['Kiel 245', false, 0],
  ['Total Kiel 2.5', false, 5 / 12],
  ['<p id="7">Kiel 12</p>', true, 13 / 19],
  ['<b onclick="go()">x</b>', true, 0],
  ['<script>let Kiel=1</script>', true, 1],
] as const)('the template share of %s', ([artifact, hasMarkup, share]) => {
  const sources = ['Ulm,Kiel', 'Here: <b onclick="go()">x</b>'];
  expect(templateShare(artifact, sources, hasMarkup)).toBeCloseTo(share, 2);
});
