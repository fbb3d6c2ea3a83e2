import { describe, expect, test } from 'vitest';
import { Chance } from '../../bench/tuning/chance.ts';
import { firstBrokenLink } from '../../workers/agent/aams/event-log.ts';
import { capturedIn } from '../../workers/contracts/capture.ts';
import { payloadsOf, type LogEvent } from '../../workers/contracts/events.ts';
import { Fault, unwrap } from '../../workers/contracts/failure.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import { waitingPlan } from '../../workers/contracts/work.ts';
import { planningAgent, ruled, SHOP, SHOP_RULES, type Rule } from '../support/planning-agent.ts';
import { scripted } from '../support/scripted-model.ts';

const FILES = { 'shop.csv': SHOP };
const REPORT = 'Total the price by town, chart it, and put both in an HTML report';

type Tab = Awaited<ReturnType<typeof planningAgent>>;

const taskOf = ({ events }: { events: LogEvent[] }) => events[0]?.task ?? '';

/** Does something once, when the first event of that type is stored. */
function once(tab: Tab, type: LogEvent['payload']['type'], act: (event: LogEvent) => unknown) {
  tab.hooks.onUpdate = (update) => {
    if (update.kind !== 'event' || update.event.payload.type !== type) return;
    tab.hooks.onUpdate = () => undefined;
    setTimeout(() => act(update.event));
  };
}

describe('a task that is cut at any event', () => {
  const RULES: Rule[] = [
    [/Grocer/, 'Groceries'],
    [/Bus/, 'Transport'],
    [/by category/, 'total: SELECT SUM([Price]) FROM t GROUP BY [Category]'],
    [/new\.csv/, 'create new.csv'],
    ...SHOP_RULES,
  ];
  const REQUESTS = [
    REPORT,
    'Total the price and remember it, then total the price by town and save it as old.csv',
    'Total the price by category, then save it as CSV',
    'Total the price by town and save it as new.csv',
  ];

  function filesFor(seed: number) {
    const chance = new Chance(seed);
    const rows = Array.from({ length: chance.whole(4, 9) }, (_, at) => [
      chance.pick(['Ulm', 'Kiel', 'Hof']) + (at % 2 ? '' : ' Nord'),
      at % 2 ? 'Corner Grocer' : 'City Bus',
      (chance.whole(100, 9999) / 100).toFixed(2),
    ]);
    return { 'shop.csv': ['Town,Shop,Price', ...rows].join('\n'), 'old.csv': 'Keep,Me\n1,2' };
  }

  async function stateOf({ agent, entries, log, read }: Tab) {
    const events = await log.read(await log.currentSession());
    const memory = await entries.find({ text: '', kind: null, limit: 99 });
    const { status, artifacts, value } = reportOf(events);
    return {
      ...{ status, artifacts, value, brokenLink: await firstBrokenLink(events) },
      files: await Promise.all(
        (await agent.workspace.list()).map(async ({ name, earlierVersions }) => {
          // The drawing library numbers its charts within a process.
          return [name, (await read(name)).replace(/zr\d+(-cls-\d+|-c\d+)?/g, ''), earlierVersions];
        }),
      ),
      memory: memory.entries.map(({ text, earlier }) => [text, earlier.length]),
      approvals: payloadsOf(events, 'approval.answered').length,
      calls: payloadsOf(events, 'tool.called').map(({ tool }) => tool),
    };
  }

  test.each(REQUESTS.map((text, at) => [text, at + 1] as const))(
    'resumes to the same files and memory: %s',
    async (text, seed) => {
      const whole = await planningAgent(RULES, filesFor(seed));
      const { events } = await whole.ask(text, { approvals: 'grant' });
      const expected = await stateOf(whole);
      expect(expected.status).toBe('done');
      // The tab dies either as an event is to be stored, so after any effect before it, or once it is.
      for (let cut = 2; cut < events.length * 2; cut++) {
        const first = await planningAgent(RULES, filesFor(seed));
        const append = first.log.append.bind(first.log);
        let moment = 0;
        const died = new Promise<void>((resolve) => {
          const mayDie = () => (moment++ === cut - 1 ? new Promise<never>(() => resolve()) : null);
          first.log.append = async (...event) => {
            if (moment > 0) await mayDie();
            else moment++;
            const stored = await append(...event);
            await mayDie();
            return stored;
          };
        });
        void first.ask(text, { approvals: 'grant' });
        await died;
        const second = await planningAgent(RULES, {}, { disk: first.disk });
        expect(second.updates.at(-1)?.kind, `cut ${cut}`).toBe('cut-off');
        unwrap(await second.control.resume('grant'));
        expect(await stateOf(second), `cut ${cut}`).toEqual(expected);
      }
    },
    240_000,
  );
});

describe('resuming', () => {
  test('goes on after a lost engine, without the steps that had passed', async () => {
    const tab = await planningAgent(SHOP_RULES, FILES);
    const good = tab.models.guardian;
    tab.hooks.onUpdate = (update) => {
      if (update.kind === 'event' && update.event.payload.type === 'step.ended')
        tab.models.guardian = scripted([new Fault('device-lost', 'The GPU is gone.')]);
    };
    expect((await tab.ask(REPORT)).error?.code).toBe('device-lost');
    [tab.models.guardian, tab.hooks.onUpdate] = [good, () => undefined];
    const report = reportOf(unwrap(await tab.control.resume('decline')));
    expect(report).toMatchObject({ status: 'done', artifacts: ['report.html'] });
    expect(report.plan?.steps.map(({ attempts }) => attempts)).toEqual([1, 1, 1]);
  });

  test('is refused where nothing was cut off', async () => {
    const { ask, control } = await planningAgent(SHOP_RULES, FILES);
    await ask(REPORT);
    expect(await control.resume('decline')).toMatchObject({ error: { code: 'bad-input' } });
  });
});

describe('overwriting', () => {
  const SAVE = 'Total the price, then total the price by town and save it as old.csv';
  const files = { ...FILES, 'old.csv': 'Keep,Me\n1,2' };

  test('is declined unless asked for, and the result gets another name', async () => {
    const { ask, read } = await planningAgent(SHOP_RULES, files);
    expect((await ask(SAVE)).artifacts).toEqual(['old-2.csv']);
    expect(await read('old.csv')).toBe(files['old.csv']);
  });

  test('waits for the user, shows both versions, and can be undone', async () => {
    const tab = await planningAgent(SHOP_RULES, files);
    let meanwhile = '';
    once(tab, 'approval.asked', async () => {
      meanwhile = await tab.read('old.csv');
      await tab.control.approve(true);
    });
    const { events } = await tab.ask(SAVE, { approvals: 'ask' });
    expect(payloadsOf(events, 'approval.asked')[0]?.effect).toEqual({
      ...{ kind: 'overwrite', target: 'old.csv', before: 'Keep | Me\n1 | 2' },
      after: expect.stringContaining('Kiel | 245') as string,
    });
    expect(meanwhile).toBe(files['old.csv']);
    expect(await tab.read('old.csv')).toContain('245');
    await tab.agent.workspace.undo('old.csv');
    expect(await tab.read('old.csv')).toBe(files['old.csv']);
  });

  test('never befalls a file whose name Loupe chose', async () => {
    const { ask } = await planningAgent(SHOP_RULES, FILES);
    await ask(REPORT, { approvals: 'grant' });
    expect((await ask(REPORT, { approvals: 'grant' })).artifacts).toEqual(['report-2.html']);
  });
});

describe('a plan under review', () => {
  test('waits, and runs as the user has edited it', async () => {
    const { ask, names } = await planningAgent(SHOP_RULES, FILES);
    const waiting = await ask(REPORT, { review: true });
    expect(waiting).toMatchObject({ status: 'stopped', error: { code: 'waiting' } });
    expect(payloadsOf(waiting.events, 'tool.called')).toEqual([]);
    const plan = waitingPlan(waiting.events);
    if (!plan) throw new Error('No plan waits.');
    await ask(REPORT, { review: true, plan: { ...plan, subtasks: plan.subtasks.slice(0, 2) } });
    expect(await names()).toEqual(['chart.svg', 'shop.csv']);
  });

  test('saves under the name that a reworded step gives', async () => {
    const { ask } = await planningAgent(SHOP_RULES, FILES);
    const plan = waitingPlan((await ask(REPORT, { review: true })).events);
    if (!plan) throw new Error('No plan waits.');
    const subtasks = plan.subtasks.with(2, {
      id: 3,
      text: 'put both in a.html',
      needs: [1, 2],
      check: 'file',
    });
    expect((await ask(REPORT, { plan: { ...plan, subtasks } })).artifacts).toEqual(['a.html']);
  });

  test('is refused with the cause if its steps go round in a circle', async () => {
    const { ask } = await planningAgent(SHOP_RULES, FILES);
    const subtasks = [{ id: 1, text: 'count', needs: [1], check: 'answer' as const }];
    await expect(
      ask('Go', { plan: { understood: '', subtasks, decisions: [], open: [] } }),
    ).rejects.toThrow('builds on itself');
  });
});

describe('a message to a running plan', () => {
  test.each([
    ['No chart after all', 'skip', ['answer', 'file'], ['report.html']],
    ['Markdown instead of HTML', 'change', ['answer', 'chart', 'file'], ['chart.svg', 'report.md']],
    ['Also count the rows', 'add', ['answer', 'chart', 'file', 'answer'], ['report.html']],
  ])('%s', async (message, action, checks, artifacts) => {
    const tab = await planningAgent(
      [[new RegExp(`^Request: ${message}`), action], ...SHOP_RULES],
      FILES,
    );
    let isTaken: unknown;
    tab.hooks.onUpdate = (update) => {
      if (update.kind === 'event' && update.event.payload.type === 'plan.made')
        isTaken ??= tab.control.steer(message);
    };
    const report = await tab.ask(REPORT);
    expect(await isTaken).toEqual({ ok: true, value: true });
    expect(report).toMatchObject({ status: 'done', artifacts });
    expect(report.plan?.steps.map(({ check }) => check)).toEqual(checks);
  });

  test('is handed back by a task that has no plan', async () => {
    const tab = await planningAgent(SHOP_RULES, FILES);
    let isTaken: unknown;
    tab.hooks.onUpdate = () => void (isTaken ??= tab.control.steer('Also count'));
    await tab.ask('Total the price');
    expect(await isTaken).toEqual({ ok: true, value: false });
  });
});

describe('a branch', () => {
  const passOf = (events: LogEvent[]) =>
    payloadsOf(events, 'model.asked').find((it) => it.decision === 'table-query')?.pass ?? 0;

  test('takes an edited reply, and leaves the original as it is', async () => {
    const { ask, control, log } = await planningAgent(SHOP_RULES, FILES);
    const first = await ask('Total the price');
    const reply = 'highest: SELECT MAX([Price]) FROM t';
    const fork = { task: taskOf(first), how: 'fork', pass: passOf(first.events), reply } as const;
    const second = reportOf(unwrap(await control.branch(fork, 'decline')));
    expect([first.value, second.value, second.usage.completionTokens]).toEqual([345, 200, 0]);
    expect(await log.read(await log.currentSession())).toEqual([...first.events, ...second.events]);
  });

  test('adds only its own decisions to a capture', async () => {
    const { ask, control } = await planningAgent(SHOP_RULES, FILES);
    const first = await ask('Total the price');
    const fork = { task: taskOf(first), how: 'fork', pass: passOf(first.events) } as const;
    const captured = capturedIn(unwrap(await control.branch(fork, 'decline')));
    expect(captured.map(({ decision }) => decision)).toEqual(['table-query']);
  });

  test('goes on with another model', async () => {
    const planner = ruled([[/./, 'average: SELECT AVG([Price]) FROM t']], 'planner');
    const { ask, control } = await planningAgent(SHOP_RULES, FILES, { planner });
    const first = await ask('Total the price');
    const fork = {
      task: taskOf(first),
      how: 'fork',
      pass: passOf(first.events),
      responder: 'planner',
    } as const;
    expect(reportOf(unwrap(await control.branch(fork, 'decline'))).value).toBe(86.25);
  });

  test('runs one step again, with those that build on it and no other', async () => {
    const { ask, control } = await planningAgent(SHOP_RULES, FILES);
    const first = await ask(REPORT);
    const events = unwrap(
      await control.branch({ task: taskOf(first), how: 'retry', step: 2 }, 'decline'),
    );
    const again = payloadsOf(events.slice(first.events.length - 1), 'step.started');
    expect(again.map(({ step }) => step)).toEqual([2, 3]);
    expect(reportOf(events).plan?.steps[2]?.artifacts).toEqual(['report-2.html']);
  });
});

describe('a replay', () => {
  test('needs no model, changes nothing, and comes out the same', async () => {
    const tab = await planningAgent(SHOP_RULES, FILES);
    const first = await tab.ask(REPORT);
    tab.models.guardian = scripted([new Error('No model may be asked.')]);
    const { events, differences } = unwrap(await tab.control.replay(taskOf(first)));
    expect(differences).toEqual([]);
    expect(payloadsOf(events, 'task.ended')[0]).toMatchObject({
      outcome: { status: 'done' },
      artifacts: ['report.html'],
    });
    expect(await tab.names()).toEqual(['report.html', 'shop.csv']);
    expect(await tab.log.read(await tab.log.currentSession())).toEqual(first.events);
  });

  test('says what a changed file changes', async () => {
    const tab = await planningAgent(SHOP_RULES, FILES);
    const first = await tab.ask('Total the price');
    await tab.add('shop.csv', SHOP.replace('200', '201'));
    expect(unwrap(await tab.control.replay(taskOf(first))).differences).toEqual([
      expect.stringContaining('“346”, and had given “345”'),
    ]);
  });
});

describe('a skill', () => {
  const MAY = SHOP.replace('200', '900');
  const RUN = 'Do the town report for may.csv';

  async function withSkill(rules: Rule[] = []) {
    const tab = await planningAgent(
      [[/^Request: Do /m, 'town report'], ...rules, ...SHOP_RULES],
      FILES,
    );
    const first = await tab.ask(REPORT);
    unwrap(await tab.control.saveSkill(taskOf(first), 'town report'));
    const all = async () => (await tab.entries.find({ text: '', kind: null, limit: 9 })).entries;
    return { ...tab, first, all };
  }

  test('runs on another file, with one question to the model', async () => {
    const { ask, add, read } = await withSkill();
    await add('may.csv', MAY);
    const report = await ask(RUN);
    expect(payloadsOf(report.events, 'model.asked').map(({ decision }) => decision)).toEqual([
      'skill',
    ]);
    expect(report).toMatchObject({
      status: 'done',
      plan: { by: 'skill' },
      artifacts: ['report-2.html'],
    });
    expect(await read('report-2.html')).toContain('945');
  });

  test('is not run for a request that only resembles its own', async () => {
    const { ask } = await withSkill([[/^Skill/, 'town report']]);
    expect((await ask(REPORT.replace('price by town', 'price by town for lamps'))).plan?.by).toBe(
      'guardian',
    );
  });

  test('asks which file, where several fit', async () => {
    const { ask, add } = await withSkill();
    await add('may.csv', MAY);
    expect((await ask('Do the town report')).error?.message).toContain('shop.csv, may.csv');
  });

  test('needs a plan that passed, and a free name', async () => {
    const { ask, control, first } = await withSkill();
    const partial = await ask('Total the price, mail my boss');
    for (const [task, name, cause] of [
      [first, 'Town Report', 'already'],
      [partial, 'x', 'all passed'],
      [first, ' ', 'needs a name'],
    ] as const)
      expect(await control.saveSkill(taskOf(task), name)).toMatchObject({
        error: { message: expect.stringContaining(cause) as string },
      });
  });

  test('is mended by the model where a column was renamed, and changes only with approval', async () => {
    const rules: Rule[] = [
      [/by town/, 'total: SELECT SUM([Cost]) FROM t GROUP BY [Town]'],
      [/chart it/, 'bar: SUM([Total Cost]) BY [Town]'],
    ];
    const { ask, add, all } = await withSkill(rules);
    await add('may.csv', MAY.replace('Price', 'Cost'));
    expect((await ask(RUN)).notes.join()).toContain('stays unchanged');
    expect((await all())[0]?.earlier).toEqual([]);
    await ask(RUN, { approvals: 'grant' });
    expect((await all())[0]).toMatchObject({
      earlier: [{ kind: 'skill' }],
      skill: { files: [{ name: 'may.csv' }] },
    });
    expect((await ask(RUN)).usage.modelCalls).toBe(1);
  });

  test('that fails leaves one note of why', async () => {
    const { ask, add, all } = await withSkill();
    await add('may.csv', 'A,B\nx,y');
    for (let run = 0; run < 2; run++) expect((await ask(RUN)).status).toBe('failed');
    expect((await all()).filter(({ kind }) => kind === 'note')).toMatchObject([
      {
        title: 'The skill “town report” failed',
        origin: { by: 'session' },
        text: expect.stringContaining('may.csv') as string,
      },
    ]);
  });
});
