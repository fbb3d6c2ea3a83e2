import { describe, expect, test, vi } from 'vitest';
import { CorrectionStore } from '../../workers/agent/aams/corrections.ts';
import { EntryStore } from '../../workers/agent/aams/entry-store.ts';
import { EventLog, firstBrokenLink } from '../../workers/agent/aams/event-log.ts';
import { Agent } from '../../workers/agent/agent.ts';
import type { AgentUpdate, TaskRequest } from '../../workers/contracts/agent-api.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import { scripted } from '../support/scripted-model.ts';
import { freshDatabase, NO_SANDBOX, perform } from '../support/tasks.ts';

const READ: TaskRequest = {
  text: 'Show messung.csv',
  language: 'en',
  responder: 'guardian',
  seed: 1,
  tour: false,
};

async function openAgent(
  log = new EventLog(freshDatabase()),
  model = scripted(['read messung.csv']),
) {
  let isBusy = false;
  const updates: AgentUpdate[] = [];
  const agent = new Agent({
    log,
    entries: new EntryStore(freshDatabase()),
    store: new MemoryStore(),
    sandbox: NO_SANDBOX,
    corrections: new CorrectionStore(freshDatabase()),
    models: {
      modelFor: async () => model,
      hasPlanner: async () => false,
      restPlanner: async () => undefined,
    },
    async exclusively(work) {
      if (isBusy) return false;
      isBusy = true;
      await work().finally(() => (isBusy = false));
      return true;
    },
  });
  await agent.open((update) => updates.push(update));
  const types = () =>
    updates.flatMap((update) => (update.kind === 'event' ? update.event.payload.type : []));
  const paused = () =>
    vi.waitFor(() => expect(updates.at(-1)).toEqual({ kind: 'paused', paused: true }), 10_000);
  return { agent, log, updates, types, paused };
}

describe('the agent', () => {
  test('waits before each model call and each tool call while stepping', async () => {
    const { agent, types, paused } = await openAgent();
    agent.stepper.setStepping(true);
    const run = agent.run(READ);
    await paused();
    expect(types()).toEqual(['task.started']);
    agent.stepper.step();
    await vi.waitFor(() => expect(types().at(-1)).toBe('decision.made'), 10_000);
    await paused();
    agent.stepper.step();
    expect(reportOf(await run).status).toBe('done');
  });

  test('stops while paused, and refuses a second task meanwhile', async () => {
    const { agent, paused } = await openAgent();
    agent.stepper.setStepping(true);
    const run = agent.run(READ);
    await paused();
    await expect(agent.run(READ)).rejects.toMatchObject({ code: 'busy' });
    agent.stop();
    expect(reportOf(await run)).toMatchObject({ status: 'stopped', usage: { modelCalls: 0 } });
  });

  test('shows no event that could not be stored', async () => {
    const { agent, log, types } = await openAgent();
    log.append = () => Promise.reject(new Error('disk'));
    await expect(agent.run(READ)).rejects.toThrow('disk');
    expect(types()).toEqual([]);
  });

  test('offers to resume a task that a dead worker left open, closes it before the next, and keeps the chain whole', async () => {
    const { agent, log, paused } = await openAgent();
    agent.stepper.setStepping(true);
    void agent.run(READ);
    await paused();
    const next = await openAgent(log);
    expect(next.updates.at(-1)?.kind).toBe('cut-off');
    await next.agent.run(READ);
    const events = await log.read(await log.currentSession());
    expect(reportOf(events).error?.code).toBe('interrupted');
    expect(await firstBrokenLink(events)).toBeNull();
  });

  test('keeps the old session when a new one begins', async () => {
    const { agent, log, updates } = await openAgent();
    const old = await log.currentSession();
    const events = await agent.run(READ);
    const id = await agent.change(() => log.startSession());
    expect(updates).toContainEqual({ kind: 'session', id, events: [] });
    expect(await log.read(old)).toEqual(events);
  });

  test('judges a model on five tasks by their answers, and logs none of them', async () => {
    const { agent, log } = await openAgent();
    const results = await agent.runTrial(() => undefined);
    expect(results.map(({ passed }) => passed)).toEqual([true, false, false, false, false]);
    expect(await log.read(await log.currentSession())).toEqual([]);
  });

  test("runs the tour on the samples, whatever the user's files are", async () => {
    const { agent } = await openAgent();
    await agent.workspace.add('messung.csv', new TextEncoder().encode('mine\n1'));
    expect(reportOf(await agent.run({ ...READ, tour: true })).answer).toContain('Nord');
    expect(reportOf(await agent.run(READ)).answer).toContain('mine');
  });
});

describe('the hash chain', async () => {
  const { events } = await perform('Show messung.csv', scripted(['read messung.csv']));
  const altered = (change: Partial<LogEvent>) =>
    events.map((event, at) => (at === 2 ? { ...event, ...change } : event));

  test('holds for a real task, also after a trip through JSON', async () => {
    expect(await firstBrokenLink(JSON.parse(JSON.stringify(events)) as LogEvent[])).toBeNull();
    expect(new Set(events.map(({ salt }) => salt)).size).toBe(events.length);
  });

  test('breaks at an altered, removed or moved event', async () => {
    expect(await firstBrokenLink(altered({ payload: events[1]?.payload }))).toBe(2);
    expect(await firstBrokenLink(altered({ time: '2000-01-01T00:00:00.000Z' }))).toBe(2);
    expect(await firstBrokenLink(events.toSpliced(2, 1))).toBe(2);
    expect(await firstBrokenLink(events.toReversed())).toBe(0);
  });

  test('cannot be forked by a second writer', async () => {
    const log = new EventLog(freshDatabase());
    const append = () =>
      log.append('s', 't', {
        type: 'model.failed',
        pass: 1,
        failure: { code: 'busy', message: '' },
      });
    await Promise.allSettled([append(), append()]);
    expect(await firstBrokenLink(await log.read('s'))).toBeNull();
  });
});
