import type { FailureCode } from '../workers/contracts/failure.ts';

export const EXIT = { done: 0, failed: 1, usage: 2 } as const;

/** Failures that lie in what the caller asked for, not in the task. */
const USAGE: FailureCode[] = [
  'bad-input',
  'bad-file',
  'bad-model',
  'no-model',
  'not-loopback',
  'not-a-backup',
  'bad-backup',
  'newer-backup',
  'no-passphrase',
  'wrong-passphrase',
];

export function exitStatusOf(code: FailureCode): number {
  return USAGE.includes(code) ? EXIT.usage : EXIT.failed;
}
