/** Puts one item to the built app, and judges what comes back. */
import { isDeepStrictEqual } from 'node:util';
import type { DrivenApp } from '../cli/driver.ts';
import type { Approvals } from '../workers/contracts/control-api.ts';
import { payloadsOf, type Entry } from '../workers/contracts/events.ts';
import { attempt, Fault, type Failure } from '../workers/contracts/failure.ts';
import {
  failedReport,
  reportOf,
  untunedIn,
  usageOf,
  type Report,
} from '../workers/contracts/report.ts';
import type { ToolCall } from '../workers/contracts/tool-spec.ts';
import { faultsOfReply } from './checks/reply.ts';
import { faultsOf, keptIn } from './checks/results.ts';
import type { Expectation, Scenario } from './scenarios/scenario.ts';
import { passes } from './scoring.ts';
import { isRightCall } from './suites/bfcl.ts';
import type { CallTest, Item } from './suites/item.ts';

export interface Judged {
  passed: boolean;
  /** It did not pass, and gave no wrong result either: it said that the files do not say, or made no call. */
  declined: boolean;
  output: string | number | ToolCall | null;
}

export interface Result extends Judged {
  id: string;
  part?: string;
  /** Null where the item does not say which tool and input are meant. */
  rightTool: boolean | null;
  rightInput: boolean | null;
  /** Only where several things are checked: those that did not hold. */
  faults?: string[];
  /** Only where the planner answered: how often. */
  plannerCalls?: number;
  retries: number;
  untuned: string[];
  replies: string[];
  error: Failure | null;
  usage: Report['usage'];
  seconds: number;
}

type Outcome = Judged &
  Pick<Result, 'rightTool' | 'rightInput' | 'error' | 'faults'> & { events: Entry[] };

/** These would end every later item too, and a score would hide them. */
const FATAL: Failure['code'][] = ['worker-died', 'unreachable', 'no-model', 'stopped'];

function plannerCallsIn(events: Entry[]): number {
  let [isPlanner, calls] = [false, 0];
  for (const { payload } of events) {
    if (payload.type === 'model.changed') isPlanner = payload.role === 'planner';
    if (payload.type === 'model.replied' && isPlanner) calls++;
  }
  return calls;
}

async function verdictOn(
  expect: Exclude<Expectation, { kind: 'call' }>,
  report: Report,
  files: Record<string, Buffer>,
): Promise<Pick<Result, 'passed' | 'faults'>> {
  if (expect.kind === 'results' || expect.kind === 'reply') {
    const faults =
      expect.kind === 'reply'
        ? faultsOfReply(expect, report)
        : await faultsOf(expect.results, report, files);
    return { passed: faults.length === 0, faults };
  }
  const texts = Object.entries(files).map(([name, bytes]) => [name, bytes.toString()] as const);
  return { passed: passes(expect, report, Object.fromEntries(texts)) };
}

export class Runner {
  #files: Scenario['files'] = {};
  #memory: Scenario['memory'];

  constructor(
    private readonly app: DrivenApp,
    private readonly seed: number,
    private readonly approvals: Approvals = 'decline',
  ) {}

  async run(item: Item): Promise<Result> {
    if (item.kind === 'task') await attempt(() => this.#lay(item.scenario.files));
    if (item.kind === 'task' && item.scenario.memory && item.scenario.memory !== this.#memory)
      await this.app.call('remember', (this.#memory = item.scenario.memory));
    const start = performance.now();
    const { events, ...outcome } = await (item.kind === 'task'
      ? this.#task(item.scenario)
      : this.#call(item));
    const { error } = outcome;
    if (error && FATAL.includes(error.code)) throw new Fault(error.code, error.message);
    const errors = payloadsOf(events, 'tool.returned').filter(
      ({ result }) => result.kind === 'error',
    );
    const plannerCalls = plannerCallsIn(events);
    return {
      id: item.id,
      part: item.part,
      ...outcome,
      ...(plannerCalls > 0 && { plannerCalls }),
      retries: payloadsOf(events, 'reply.rejected').length + errors.length,
      untuned: untunedIn(events),
      replies: payloadsOf(events, 'model.replied').map(({ completion }) => completion.text),
      usage: usageOf(events),
      seconds: Math.round(performance.now() - start) / 1000,
    };
  }

  /** The workspace holds the item's files only. Items that share theirs have them read once. */
  async #lay(files: Scenario['files']): Promise<void> {
    if (files === this.#files) return;
    for (const name of Object.keys(this.#files)) await this.app.call('removeFile', name);
    this.#files = files;
    for (const [name, text] of Object.entries(files))
      await attempt(() => this.app.call('addFile', name, Buffer.from(text).toString('base64')));
  }

  async #task({ task, expect, after, call, tour = false }: Scenario): Promise<Outcome> {
    const { app, seed, approvals } = this;
    const result = await attempt(async () => {
      await app.call('newSession');
      if (after) await app.call('run', after, seed, tour);
      return reportOf(await app.call('run', task, seed, tour, approvals));
    });
    const report = result.ok ? result.value : failedReport(result.error);
    const artifacts: Record<string, Buffer> = {};
    for (const name of new Set(report.artifacts)) {
      artifacts[name] = Buffer.from(await app.call('readFile', name), 'base64');
      await app.call('removeFile', name);
    }
    const { events, error, value: output } = report;
    // A later task must not find what this one was told.
    if (expect.kind === 'results' || expect.kind === 'reply')
      for (const id of new Set(keptIn(events).map((entry) => entry.id)))
        await app.call('forget', id);
    const [made] = payloadsOf(events, 'tool.called');
    const rightInput =
      !!call && made?.tool === call.tool && isDeepStrictEqual(made.input, call.input);
    const verdict =
      expect.kind === 'call'
        ? { passed: rightInput && !error }
        : await verdictOn(expect, report, artifacts);
    return {
      events,
      error,
      output,
      ...verdict,
      declined: !verdict.passed && passes({ kind: 'nothing-found' }, report, {}),
      rightTool: call ? made?.tool === call.tool : null,
      rightInput: call ? rightInput : null,
    };
  }

  async #call(test: CallTest): Promise<Outcome> {
    const result = await attempt(() => this.app.call('proposeCall', test.request, test.tools));
    const { events, outcome } = result.ok
      ? result.value
      : { events: [], outcome: { kind: 'failed', failure: result.error } as const };
    const output = outcome.kind === 'call' ? outcome.call : null;
    const error = outcome.kind === 'failed' ? outcome.failure : null;
    const passed = !error && isRightCall(output, test);
    return {
      events,
      error,
      output,
      passed,
      declined: !passed && outcome.kind === 'none',
      rightTool: !error && output?.name === test.gold?.name,
      rightInput: test.gold && passed,
    };
  }
}
