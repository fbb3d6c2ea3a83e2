import { proxy, wrap, type Remote } from 'comlink';
import { abortable } from '../contracts/abort.ts';
import type { Model, Responder } from '../contracts/completion.ts';
import { Fault, unwrap, type Result } from '../contracts/failure.ts';
import type { CompletionApi } from '../contracts/inference-api.ts';

interface Line {
  port: MessagePort;
  api: Remote<CompletionApi>;
  cut: AbortController;
}

/** The agent's own port to the inference worker. The page hands it a new one after a restart. */
export class InferenceLine {
  #line: Line | null = null;

  attach(port: MessagePort): void {
    this.#line?.cut.abort(
      new Fault('worker-died', 'The inference worker died, and was restarted.'),
    );
    this.#line?.port.close();
    this.#line = { port, api: wrap<CompletionApi>(port), cut: new AbortController() };
  }

  hasPlanner(stop: AbortSignal): Promise<boolean> {
    return this.#call((api) => api.hasPlanner(), stop);
  }

  restPlanner(stop: AbortSignal): Promise<void> {
    return this.#call((api) => api.restPlanner(), stop);
  }

  embed(texts: string[]): Promise<Float32Array[] | null> {
    return this.#call((api) => api.embed(texts), new AbortController().signal);
  }

  async modelFor(responder: Responder, stop: AbortSignal): Promise<Model> {
    return {
      info: await this.#call((api) => api.describe(responder), stop),
      countTokens: (messages) => this.#call((api) => api.countTokens(responder, messages), stop),
      complete: (request, onDraft, signal) =>
        this.#call((api) => {
          const call = crypto.randomUUID();
          const cancel = () => void api.cancel(call);
          signal.addEventListener('abort', cancel);
          return api
            .complete(call, responder, request, proxy(onDraft))
            .finally(() => signal.removeEventListener('abort', cancel));
        }, signal),
    };
  }

  async #call<T>(
    send: (api: Remote<CompletionApi>) => Promise<Result<T>>,
    stop: AbortSignal,
  ): Promise<T> {
    stop.throwIfAborted();
    const line = this.#line;
    if (!line) throw new Fault('worker-died', 'The inference worker is not running.');
    return unwrap(await abortable(send(line.api), AbortSignal.any([stop, line.cut.signal])));
  }
}
