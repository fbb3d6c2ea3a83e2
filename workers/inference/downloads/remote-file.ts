import { createSHA1, createSHA256 } from 'hash-wasm';
import { delay, watchdog } from '../../contracts/abort.ts';
import { Fault, messageOf } from '../../contracts/failure.ts';

export interface RemoteFile {
  name: string;
  url: string;
  size: number;
  /** The hub gives a SHA-256 for large files, and git's own object id for small ones. */
  hash: { kind: 'sha256' | 'git'; hex: string };
}

const SILENCE_MS = 60_000;
/** Tries in a row that brought no byte. */
const MOST_TRIES = 4;
const BACK_OFF_MS = 500;

/** A response that trying again will not change. */
class Refusal extends Fault {}

async function get(url: string, signal: AbortSignal, from = 0): Promise<Response> {
  const headers: Record<string, string> = from > 0 ? { Range: `bytes=${from}-` } : {};
  let response: Response;
  try {
    // `no-store`, or the browser would keep a second copy of each model in its HTTP cache.
    const init = { headers, signal, cache: 'no-store', credentials: 'omit' } as const;
    response = await fetch(url, init);
  } catch (thrown) {
    signal.throwIfAborted();
    const cause = `Could not reach ${new URL(url).host} (${messageOf(thrown)})`;
    throw new Fault('download-failed', `${cause}. Check the connection and try again.`);
  }
  if (response.ok) return response;
  await response.body?.cancel();
  const isFinal = response.status < 500 && response.status !== 429;
  throw new (isFinal ? Refusal : Fault)(
    'download-failed',
    `${url} answered HTTP ${response.status}.`,
  );
}

/** One connection's worth of the file, from byte `from`. */
async function* connection(
  url: string,
  from: number,
  stop: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const silence = watchdog(SILENCE_MS, new Fault('download-failed', `${url} stopped sending.`));
  const hangUp = new AbortController();
  const signal = AbortSignal.any([stop, silence.signal, hangUp.signal]);
  try {
    const response = await get(url, signal, from);
    let skip = response.status === 206 ? 0 : from;
    const reader = response.body?.getReader() as
      ReadableStreamDefaultReader<Uint8Array> | undefined;
    while (reader) {
      const { done, value } = await reader.read();
      if (done) return;
      silence.feed();
      if (value.length > skip) yield value.subarray(skip);
      skip = Math.max(skip - value.length, 0);
    }
  } finally {
    silence.dismiss();
    hangUp.abort();
  }
}

/** The whole file. A connection that breaks is taken up again where it stopped. */
export async function* resumed(url: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  let received = 0;
  for (let tries = 1; ; tries++) {
    try {
      for await (const chunk of connection(url, received, signal)) {
        received += chunk.length;
        tries = 0;
        yield chunk;
      }
      return;
    } catch (thrown) {
      signal.throwIfAborted();
      if (thrown instanceof Refusal || tries >= MOST_TRIES) {
        throw thrown instanceof Fault
          ? thrown
          : new Fault(
              'download-failed',
              `The connection for ${url} keeps breaking. Try again later.`,
            );
      }
      await delay(BACK_OFF_MS * 2 ** tries, signal);
    }
  }
}

/** The file's bytes. The stream fails instead of ending if its size or hash is wrong. */
export async function* verified(file: RemoteFile, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const hasher = await (file.hash.kind === 'git' ? createSHA1() : createSHA256());
  if (file.hash.kind === 'git') hasher.update(`blob ${file.size}\0`);
  const corrupt = (what: string) =>
    new Fault('download-corrupt', `${file.name} ${what}, so it was not installed. Try again.`);
  let received = 0;
  for await (const chunk of resumed(file.url, signal)) {
    received += chunk.length;
    if (received > file.size)
      throw corrupt(`is longer than the ${file.size} bytes that its host lists`);
    hasher.update(chunk);
    yield chunk;
  }
  if (received < file.size) throw corrupt(`has ${received} of its ${file.size} bytes`);
  if (hasher.digest() !== file.hash.hex) throw corrupt('does not match its published hash');
}

export async function jsonOf(url: string, bytes: AsyncIterable<Uint8Array>): Promise<unknown> {
  const decoder = new TextDecoder();
  let text = '';
  for await (const chunk of bytes) text += decoder.decode(chunk, { stream: true });
  try {
    return JSON.parse(text);
  } catch {
    throw new Fault(
      'download-corrupt',
      `${url} sent no JSON. A sign-in page or a proxy may be in the way.`,
    );
  }
}
