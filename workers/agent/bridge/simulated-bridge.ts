import { delay } from '../../contracts/abort.ts';
import type { ToolCall } from '../../contracts/tool-spec.ts';
import type { Bridge } from './bridge.ts';

const ALLOWLIST = new Map([
  ['uptime', '10:42  up 3 days, 2 users, load average: 0.21, 0.18, 0.12'],
  ['df -h', 'Filesystem  Size  Used  Avail  Use%\n/dev/sda1   468G  212G   256G   45%'],
]);

/** Long enough to see the bridge act in the diagram. */
const ROUND_TRIP_MS = 500;

const lineOf = (call: ToolCall) => String(call.arguments['command']).trim();

/** The tour's stand-in: a real allowlist with invented output. It runs nothing, and so asks nobody. */
export const simulatedBridge: Bridge = {
  kind: 'simulated',
  tools: [],
  isTrusted: () => Promise.resolve(true),
  async preview(call, signal) {
    await delay(ROUND_TRIP_MS, signal);
    const line = lineOf(call);
    if (ALLOWLIST.has(line)) return { kind: 'allowed', tool: line, effect: line };
    const allowed = [...ALLOWLIST.keys()].join(', ');
    return { kind: 'refused', reason: `"${line}" is not on its allowlist (${allowed}).` };
  },
  call(call) {
    const text = ALLOWLIST.get(lineOf(call)) ?? '';
    return Promise.resolve({ kind: 'output', text, cut: false, untrusted: false });
  },
};
