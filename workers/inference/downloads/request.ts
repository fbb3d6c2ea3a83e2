import { delay, watchdog } from '../../contracts/abort.ts';
import { Fault, messageOf } from '../../contracts/failure.ts';

const SILENCE_MS = 60_000;
/** Tries in a row that brought no byte. */
const MOST_TRIES = 5;
const BACK_OFF_MS = 500;
const LONGEST_WAIT_MS = 120_000;

/** A failure that the next try may not have. */
export class Hiccup extends Fault {
  constructor(
    message: string,
    /** How long the host asked to be left alone. */
    readonly waitMs = 0,
  ) {
    super('download-failed', message);
  }
}

/** For messages: the host and the file, without the long way between. */
export function briefly(url: string): string {
  const { host, pathname } = new URL(url);
  return pathname.includes('/resolve/') ? `${host}/…/${pathname.split('/').at(-1)}` : url;
}

function failureFor(url: string, { status, headers }: Response): Fault {
  const answer = `${briefly(url)} answered HTTP ${status}`;
  // GitHub reports its rate limit as a 403.
  if (status === 429 || headers.get('X-RateLimit-Remaining') === '0') {
    const waitMs = Math.min(Number(headers.get('Retry-After')) * 1000 || 0, LONGEST_WAIT_MS);
    return new Hiccup(`${answer}: too many requests. Try again later.`, waitMs);
  }
  if (status === 416) return new Hiccup(`${briefly(url)} is shorter than its host says.`);
  return status >= 500 || status === 408
    ? new Hiccup(`${answer}: the host has trouble. Try again later.`)
    : new Fault('download-refused', `${answer}: the host does not hand this out.`);
}

function isWebPage(start: Uint8Array): boolean {
  return /^\s*<(!doctype html|html|head|meta)\b/i.test(
    new TextDecoder().decode(start.slice(0, 200)),
  );
}

/** One connection. A host that knows no ranges sends all of the file, and this skips to `from`. */
export async function* connection(
  url: string,
  range: { from: number; to: number } | null,
  stop: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const silence = watchdog(SILENCE_MS, new Hiccup(`${briefly(url)} stopped sending.`));
  const hangUp = new AbortController();
  const signal = AbortSignal.any([stop, silence.signal, hangUp.signal]);
  const headers: Record<string, string> = range
    ? { Range: `bytes=${range.from}-${range.to - 1}` }
    : {};
  // `no-store`, or the browser would keep a second copy of each model in its HTTP cache.
  const init = { headers, signal, cache: 'no-store', credentials: 'omit' } as const;
  let response: Response | undefined;
  try {
    response = await fetch(url, init);
    if (!response.ok) throw failureFor(url, response);
    const isPartial = response.status === 206;
    const reader = response.body?.getReader() as
      ReadableStreamDefaultReader<Uint8Array> | undefined;
    let skip = isPartial ? 0 : (range?.from ?? 0);
    for (let isFirst = true; reader; isFirst = false) {
      const { done, value } = await reader.read();
      if (done) return;
      if (isFirst && !isPartial && isWebPage(value)) {
        throw new Hiccup(
          `${briefly(url)} sent a web page instead of the file. A sign-in page or a proxy may be in the way.`,
        );
      }
      silence.feed();
      if (value.length > skip) yield value.subarray(skip);
      skip = Math.max(skip - value.length, 0);
    }
  } catch (thrown) {
    signal.throwIfAborted();
    if (thrown instanceof Fault) throw thrown;
    const { host } = new URL(url);
    const cause = response ? `The connection to ${host} keeps breaking` : `Could not reach ${host}`;
    throw new Hiccup(`${cause} (${messageOf(thrown)}). Check the connection and try again.`);
  } finally {
    silence.dismiss();
    hangUp.abort();
  }
}

/** Waits before the next try, longer each time, or throws if there is to be none. */
export async function backOff(thrown: unknown, tries: number, signal: AbortSignal): Promise<void> {
  if (!(thrown instanceof Hiccup) || tries >= MOST_TRIES) throw thrown;
  await delay(Math.max(BACK_OFF_MS * 2 ** (tries - 1), thrown.waitMs), signal);
}

/** A host's listing, of which no size or hash is known. */
export async function fetchJson(url: string, signal: AbortSignal): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    try {
      const decoder = new TextDecoder();
      let text = '';
      for await (const chunk of connection(url, null, signal)) {
        text += decoder.decode(chunk, { stream: true });
      }
      return JSON.parse(text);
    } catch (thrown) {
      const failure =
        thrown instanceof SyntaxError ? new Hiccup(`${briefly(url)} sent no JSON.`) : thrown;
      await backOff(failure, tries, signal);
    }
  }
}
