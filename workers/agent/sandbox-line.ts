import { unwrap } from '../contracts/failure.ts';
import type { Ending, Program, SandboxApi } from '../contracts/sandbox.ts';

export type RunProgram = (program: Program, signal: AbortSignal) => Promise<Ending>;

export type ProbePage = (html: string, script: string) => Promise<unknown>;

/** The page's sandbox, which it lends a moment after the worker has started. */
export class SandboxLine {
  #resolve: (api: { api: SandboxApi }) => void = () => undefined;
  // In a wrapper, because a promise would take Comlink's proxy for another promise.
  readonly #lent = new Promise<{ api: SandboxApi }>((resolve) => (this.#resolve = resolve));

  attach(api: SandboxApi): void {
    this.#resolve({ api });
  }

  readonly recognise: SandboxApi['recognise'] = async (label, image) =>
    (await this.#lent).api.recognise(label, image);

  readonly probe: ProbePage = async (html, script) =>
    unwrap(await (await this.#lent).api.probe(html, script));

  readonly run: RunProgram = async (program, signal) => {
    const { api } = await this.#lent;
    signal.throwIfAborted();
    const call = crypto.randomUUID();
    const cancel = () => void api.cancel(call);
    signal.addEventListener('abort', cancel);
    const result = await api.run(call, program);
    signal.removeEventListener('abort', cancel);
    return unwrap(result);
  };
}
