import { expose, type Endpoint } from 'comlink';

/** A hash of the sources, set by the bundler. Threads of different builds must not talk. */
declare const __BUILD__: string;
export const BUILD: string = __BUILD__;

/** Each open tab holds a Web Lock whose name begins so, and goes on with its build. */
export const TAB_LOCKS = 'loupe/tab/';

export interface Greeting {
  greeting: true;
  build: string;
  /** A Web Lock that the worker holds for life. Whoever gets it next knows that it died. */
  lifeLock: string;
}

export interface Pingable {
  ping(): void;
}

/** Serves `api` from this worker, then greets the page: a call sent before that would hang. */
export function serveFromWorker(api: object, scope: Endpoint): void {
  const lifeLock = `loupe/life/${crypto.randomUUID()}`;
  void navigator.locks.request(lifeLock, () => {
    expose({ ...api, ping: () => undefined } satisfies Pingable, scope);
    scope.postMessage({ greeting: true, build: BUILD, lifeLock } satisfies Greeting);
    return new Promise(() => undefined);
  });
}
