/** Previews and performs calls: within their limits, and on the record. */
import type { Preview, Verdict } from '../../workers/contracts/bridge.ts';
import { messageOf } from '../../workers/contracts/failure.ts';
import type { CallFields, Log } from './log.ts';
import type { Pairings } from './pairings.ts';
import { Overtime, quoted, Refusal, type Action, type Tool } from './tools/tool.ts';

/** How soon a running call notices that another process has revoked its pairing. */
const REVOCATION_POLL_MS = 250;

export class Calls {
  private readonly running = new Map<AbortController, Promise<unknown>>();
  private isClosed = false;

  constructor(
    readonly tools: Tool[],
    private readonly atOnce: number,
    private readonly pairings: Pairings,
    private readonly log: Log,
  ) {}

  async preview(call: CallFields): Promise<Preview> {
    try {
      const { tool, effect } = await this.check(call);
      return { kind: 'allowed', tool, effect };
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.log.record({ event: 'preview', ...call, verdict: 'refused', reason: thrown.message });
      return { kind: 'refused', reason: thrown.message };
    }
  }

  async call(call: CallFields, cancelled: AbortSignal): Promise<Verdict> {
    const start = performance.now();
    const entry = () => ({
      event: 'call' as const,
      ...call,
      ms: Math.round(performance.now() - start),
    });
    try {
      const action = await this.check(call);
      const { text, cut, untrusted = false } = await this.perform(action, call.pairing, cancelled);
      this.log.record({ ...entry(), verdict: 'output', cut });
      return { kind: 'output', text, cut, untrusted };
    } catch (thrown) {
      const reason = messageOf(thrown);
      const isRefusal = thrown instanceof Refusal;
      this.log.record({ ...entry(), verdict: isRefusal ? 'refused' : 'error', reason });
      return isRefusal ? { kind: 'refused', reason } : { kind: 'error', message: reason };
    }
  }

  /** Stops every call, and waits until its processes are gone. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const stop of this.running.keys()) stop.abort(new Error('The bridge was stopped.'));
    await Promise.allSettled(this.running.values());
  }

  private async check({ tool: name, arguments: input }: CallFields): Promise<Action> {
    const tool = this.tools.find((offered) => offered.name === name);
    if (tool) return tool.check(input);
    const names = this.tools.map((offered) => offered.name).join(', ');
    throw new Refusal(`There is no tool ${quoted(name)}. There are: ${names}`);
  }

  private async perform(action: Action, pairing: string, cancelled: AbortSignal) {
    const cancellation = new Error('The call was cancelled.');
    if (cancelled.aborted || this.isClosed) throw cancellation;
    if (this.running.size >= this.atOnce) {
      throw new Refusal('Too many calls are running. Try again when one has ended.');
    }
    const { tool, effect, seconds } = action;
    const stop = new AbortController();
    cancelled.addEventListener('abort', () => stop.abort(cancellation));
    const overtime = new Overtime(`It took more than ${seconds} s, and was stopped.`);
    const timer = setTimeout(() => stop.abort(overtime), seconds * 1000);
    const stopIfRevoked = async () => {
      const isPaired = await this.pairings.has(pairing).catch(() => false);
      if (!isPaired) stop.abort(new Refusal('The pairing was revoked.'));
    };
    const watch = setInterval(() => void stopIfRevoked(), REVOCATION_POLL_MS);
    try {
      this.log.record({ event: 'started', pairing, tool, effect });
      const work = action.perform(stop.signal);
      this.running.set(stop, work);
      return await work;
    } catch (thrown) {
      // A client that has lost its pairing gets nothing of what the tool said.
      throw stop.signal.reason instanceof Refusal ? stop.signal.reason : thrown;
    } finally {
      clearTimeout(timer);
      clearInterval(watch);
      this.running.delete(stop);
    }
  }
}
