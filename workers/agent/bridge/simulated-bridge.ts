import { delay } from '../../contracts/abort.ts';
import type { Bridge } from './bridge.ts';

const ALLOWLIST = new Map([
  ['uptime', '10:42  up 3 days, 2 users, load average: 0.21, 0.18, 0.12'],
  ['df -h', 'Filesystem  Size  Used  Avail  Use%\n/dev/sda1   468G  212G   256G   45%'],
]);

/** Long enough to see the bridge act in the diagram. */
const ROUND_TRIP_MS = 500;

/** The tour's stand-in: a real allowlist with invented output. It runs nothing. */
export const simulatedBridge: Bridge = {
  kind: 'simulated',
  async run(command, signal) {
    await delay(ROUND_TRIP_MS, signal);
    const output = ALLOWLIST.get(command.trim());
    if (output !== undefined) return { allowed: true, output };
    const allowed = [...ALLOWLIST.keys()].join(', ');
    return { allowed: false, reason: `"${command}" is not on its allowlist (${allowed}).` };
  },
};
