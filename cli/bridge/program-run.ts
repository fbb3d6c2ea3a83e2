/** Runs a command to its end, or to its limits. */
import type { Readable } from 'node:stream';
import { messageOf } from '../../workers/contracts/failure.ts';
import { ProcessGroup, type Launch } from './process-group.ts';
import { startOf, type Output } from './tools/tool.ts';

const TAIL_LENGTH = 1000;

/** Progress and warnings may be far longer than the output, before they count as a flood. */
const MAX_STDERR_LENGTH = 4_000_000;

/** Keeps the end of a stream, where a program says what went wrong. */
export function tailOf(stream: Readable): () => string {
  let tail = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    tail = (tail + text).slice(-TAIL_LENGTH);
  });
  return () => tail.trim().toWellFormed();
}

/** Keeps the start of a stream, up to the first chunk beyond the limit. */
function headOf(stream: Readable, length: number): () => string {
  let head = '';
  stream.on('data', (text: string) => {
    if (head.length <= length) head += text;
  });
  return () => head;
}

function onFlood(stream: Readable, bytes: number, act: () => void): void {
  let seen = 0;
  stream.on('data', (text: string) => {
    seen += Buffer.byteLength(text);
    if (seen <= bytes) return;
    stream.destroy();
    act();
  });
}

export async function runToEnd(
  launch: Launch,
  words: string[],
  outputBytes: number,
  signal: AbortSignal,
): Promise<Output> {
  signal.throwIfAborted();
  const group = new ProcessGroup(launch, words);
  const { stdin, stdout, stderr } = group.child;
  stdin.end();
  const tails = [stderr, stdout].map(tailOf);
  const heads = [stdout, stderr].map((stream) => headOf(stream, outputBytes));

  const failure = await new Promise<string | null>((resolve) => {
    void group.ended.then((how) => resolve(how && `The command ${how}.`));
    signal.addEventListener('abort', () => resolve(messageOf(signal.reason)));
    onFlood(stdout, outputBytes, () => resolve(null));
    onFlood(stderr, MAX_STDERR_LENGTH, () => resolve('The command flooded its error output.'));
  });
  await group.stop();

  const firstOf = (texts: (() => string)[]) => texts.map((text) => text()).find(Boolean) ?? '';
  if (failure !== null) throw new Error(`${failure}\n${firstOf(tails)}`.trim());
  // Some programs give their whole answer on standard error.
  return startOf(firstOf(heads), outputBytes);
}
