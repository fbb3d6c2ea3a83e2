import { proxy, transfer, type Remote } from 'comlink';
import type { AgentApi } from '../../workers/contracts/agent-api.ts';
import type { BridgeClientApi } from '../../workers/contracts/bridge-client.ts';
import type { BridgeAccess } from '../../workers/contracts/bridge.ts';
import type { Failure, Result } from '../../workers/contracts/failure.ts';
import type { InferenceApi } from '../../workers/contracts/inference-api.ts';
import type { DownloadApi } from '../../workers/contracts/library.ts';
import type { SandboxApi } from '../../workers/contracts/sandbox.ts';
import { WorkerLink } from './worker-link.ts';

export type ThreadName = 'agent' | 'inference' | 'download' | 'bridge';

export class Threads {
  readonly agent: WorkerLink<AgentApi>;
  readonly inference: WorkerLink<InferenceApi>;
  readonly bridge: WorkerLink<BridgeClientApi>;
  readonly #download: WorkerLink<DownloadApi>;
  #downloads = 0;

  constructor(
    private readonly sandbox: SandboxApi,
    onDeath: (thread: ThreadName, failure: Failure) => void,
  ) {
    const link = <Api>(name: ThreadName) =>
      new WorkerLink<Api>({
        name,
        spawn: () => new Worker(new URL(`${name}.js`, import.meta.url), { type: 'module', name }),
        outlive: (lock) => navigator.locks.request(lock, () => undefined),
        onDeath: (failure) => onDeath(name, failure),
      });
    this.agent = link('agent');
    this.inference = link('inference');
    this.bridge = link('bridge');
    this.#download = link('download');
  }

  /** The one thread that may reach a model host lives only while the user wants something there. */
  async downloading<T>(send: (api: Remote<DownloadApi>) => Promise<Result<T>>): Promise<Result<T>> {
    this.#downloads++;
    const result = await this.#download.call(send);
    if (--this.#downloads === 0) this.#download.close();
    return result;
  }

  /** Gives the agent its own line to the models, so that no token passes through the page. */
  async join(bridge: BridgeAccess): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await Promise.all([
      this.inference.call((api) => api.attach(transfer(port1, [port1]))),
      this.agent.call((api) => api.attach(transfer(port2, [port2]))),
      this.agent.call((api) => api.lend(proxy(this.sandbox))),
      this.agent.call((api) => api.lendBridge(proxy(bridge))),
    ]);
  }
}
