/** Errors cross threads as values, because Comlink drops the custom fields of thrown ones. */
export const FAILURE_CODES = [
  'stopped',
  'interrupted',
  'busy',
  'bad-input',
  'internal',
  'worker-died',
  'version-mismatch',
  'timeout',
  'storage-full',
  'bad-file',
  'missing-file',
  'no-model',
  'bad-model',
  'no-gpu',
  'engine-failed',
  'out-of-memory',
  'device-lost',
  'bad-answer',
  'over-budget',
  'fatal-load',
  'no-planner',
  'no-pack',
  'context-overflow',
  'download-failed',
  'download-refused',
  'download-corrupt',
  'not-loopback',
  'unreachable',
  'cors',
  'wrong-path',
  'unauthorised',
  'no-runtime-model',
  'server-error',
  'connection-dropped',
  'bad-response',
  'unconstrained',
  'unusable-replies',
  'repeated-call',
  'step-limit',
  'token-limit',
  'refused',
  'bridge-failed',
  'check-failed',
  'not-found',
  'no-tool',
  'partial',
  'waiting',
  'declined',
  'not-a-backup',
  'bad-backup',
  'newer-backup',
  'no-passphrase',
  'wrong-passphrase',
  'no-bridge',
  'not-a-bridge',
  'wrong-code',
  'bridge-revoked',
  'bridge-lost',
] as const;

export type FailureCode = (typeof FAILURE_CODES)[number];

export interface Failure {
  code: FailureCode;
  /** The cause and, where there is one, the fix, in English. app/text/messages-de/ has the German. */
  message: string;
}

/** Failures of the engine that the next call may not have. */
export const PASSING: FailureCode[] = [
  'worker-died',
  'device-lost',
  'out-of-memory',
  'engine-failed',
  'server-error',
  'connection-dropped',
  'bad-response',
  'unreachable',
];

export type Result<T> = { ok: true; value: T } | { ok: false; error: Failure };

/** A failure on its way up the stack within one thread. */
export class Fault extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export function failureOf(thrown: unknown, fallback: FailureCode = 'internal'): Failure {
  if (thrown instanceof Fault) return { code: thrown.code, message: thrown.message };
  const name = thrown instanceof Error ? thrown.name : '';
  const message = messageOf(thrown);
  // Dexie reports a full disk as an AbortError that only mentions the quota.
  if (/QuotaExceeded|ENOSPC/.test(`${name} ${message}`)) {
    return {
      code: 'storage-full',
      message: 'There is no room left on this device. Free some space and try again.',
    };
  }
  // Dexie has an AbortError of its own, for a transaction that failed.
  if (thrown instanceof DOMException && name === 'AbortError')
    return { code: 'stopped', message: 'Stopped by the user.' };
  return { code: fallback, message };
}

export async function attempt<T>(
  work: () => T | Promise<T>,
  fallback?: FailureCode,
): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (thrown) {
    return { ok: false, error: failureOf(thrown, fallback) };
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Fault(result.error.code, result.error.message);
}
