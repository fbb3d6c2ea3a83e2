import type { Verdict } from '../../contracts/bridge.ts';
import { payloadsOf, type Entry, type PayloadOf } from '../../contracts/events.ts';
import type { Bridge } from './bridge.ts';
import { simulatedBridge } from './simulated-bridge.ts';

interface Exchange {
  wasAsked: boolean;
  verdict: Verdict;
}

const UNRECORDED: Exchange = {
  wasAsked: false,
  verdict: { kind: 'error', message: 'The recording has no result for this call.' },
};

function verdictOf({ result }: PayloadOf<'tool.returned'>): Verdict {
  if (result.kind === 'refused' || result.kind === 'error') return result;
  if (result.kind !== 'answer' || result.answer.body?.kind !== 'text') return UNRECORDED.verdict;
  const { body, abridged } = result.answer;
  return { kind: 'output', text: body.text, cut: abridged, untrusted: false };
}

function exchangesIn(events: readonly Entry[]): Exchange[] {
  const exchanges: Exchange[] = [];
  let open: Exchange | null = null;
  for (const { payload } of events) {
    if (payload.type === 'tool.called') {
      open = payload.actor === 'bridge' ? { ...UNRECORDED } : null;
      if (open) exchanges.push(open);
    }
    if (open && payload.type === 'approval.asked') open.wasAsked = true;
    if (open && payload.type === 'tool.returned') open.verdict = verdictOf(payload);
  }
  return exchanges;
}

/** For a replay: it gives what the bridge gave in `part` of a task, and sends nothing. */
export function recordedBridge(task: readonly Entry[], part: readonly Entry[]): Bridge | null {
  const { bridge, bridgeTools: tools = [] } = payloadsOf(task, 'task.started')[0] ?? {};
  if (bridge !== 'paired') return bridge ? simulatedBridge : null;
  const exchanges = exchangesIn(part);
  let now = UNRECORDED;
  return {
    kind: 'paired',
    tools,
    isTrusted: () => Promise.resolve(!now.wasAsked),
    preview({ name }) {
      now = exchanges.shift() ?? UNRECORDED;
      const { verdict, wasAsked } = now;
      return Promise.resolve(
        verdict.kind === 'refused' && !wasAsked
          ? verdict
          : { kind: 'allowed', tool: name, effect: '' },
      );
    },
    call: () => Promise.resolve(now.verdict),
  };
}
