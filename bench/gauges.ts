/** Time, and the browser's memory. The latter reads 0 outside Linux. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';

function processFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    // It has ended.
    return '';
  }
}

/** Of all the browser's processes: their own memory and what they share, without mapped files. */
export function browserBytes(): number {
  const pids = existsSync('/proc') ? readdirSync('/proc') : [];
  const statuses = pids.map((pid) => ({ pid, text: processFile(pid, 'status') }));
  const field = (text: string, name: string) =>
    Number(new RegExp(`${name}:\\s+(\\d+)`).exec(text)?.[1] ?? 0);
  const below = (parent: number): number =>
    statuses
      .filter(({ text }) => field(text, 'PPid') === parent)
      .reduce(
        (sum, { pid, text }) =>
          sum + field(text, 'RssAnon') + field(text, 'RssShmem') + below(Number(pid)),
        0,
      );
  return below(process.pid) * 1024;
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The seconds that `work` takes, and the most bytes that the browser holds meanwhile. */
export async function gauged(work: () => Promise<unknown>) {
  let peak = browserBytes();
  const sampling = setInterval(() => (peak = Math.max(peak, browserBytes())), 250);
  const seconds = await secondsOf(work).finally(() => clearInterval(sampling));
  return { seconds, peak: Math.max(peak, browserBytes()) };
}
