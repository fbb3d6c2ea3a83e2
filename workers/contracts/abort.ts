/** Settles as `work` does, or rejects with the signal's reason as soon as it aborts. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export function delay(ms: number, signal: AbortSignal): Promise<void> {
  return abortable(new Promise((resolve) => setTimeout(resolve, ms)), signal);
}

export interface Watchdog {
  signal: AbortSignal;
  /** Reports a sign of life, which starts the wait again. */
  feed(): void;
  dismiss(): void;
}

/** Aborts with `reason` after `ms` without a sign of life. */
export function watchdog(ms: number, reason: Error): Watchdog {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const dismiss = () => clearTimeout(timer);
  const feed = () => {
    dismiss();
    timer = setTimeout(() => controller.abort(reason), ms);
  };
  feed();
  return { signal: controller.signal, feed, dismiss };
}

/** Work that another thread may stop by name, as an `AbortSignal` cannot cross threads. */
export class Calls {
  readonly #running = new Map<string, AbortController>();

  async run<T>(call: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const stop = new AbortController();
    this.#running.set(call, stop);
    try {
      return await work(stop.signal);
    } finally {
      this.#running.delete(call);
    }
  }

  cancel(call: string): void {
    this.#running.get(call)?.abort();
  }
}
