import { proxy } from 'comlink';
import type { ModelInfo } from '../../workers/contracts/completion.ts';
import type { Failure, Result } from '../../workers/contracts/failure.ts';
import type { Capabilities, EngineChoice } from '../../workers/contracts/inference-api.ts';
import type {
  DownloadProgress,
  ModelListing,
  ModelManifest,
} from '../../workers/contracts/models.ts';
import type { Threads } from '../threads/threads.ts';
import { Observable } from './observable.ts';
import type { Preferences } from './preferences.ts';

export type Guardian =
  | { kind: 'loading'; choice: EngineChoice; share: number }
  | { kind: 'ready'; choice: EngineChoice; info: ModelInfo }
  | { kind: 'failed'; choice: EngineChoice; failure: Failure };

export type Download =
  | ({ kind: 'running'; id: string } & DownloadProgress)
  | { kind: 'failed'; id: string; failure: Failure };

export type ConnectionTest = { kind: 'running' } | { kind: 'over'; result: Result<ModelInfo> };

/** Which model answers, which others there are, and the download under way. */
export class Models extends Observable {
  guardian: Guardian = { kind: 'loading', choice: { engine: 'demo' }, share: 0 };
  listings: ModelListing[] = [];
  capabilities: Capabilities | null = null;
  download: Download | null = null;
  connectionTest: ConnectionTest | null = null;
  /** The user may prefer the CPU although there is a GPU. */
  prefersCpu: boolean;
  #loads = 0;

  constructor(
    private readonly threads: Pick<Threads, 'inference' | 'download'>,
    private readonly preferences: Preferences,
    private readonly hub: string,
  ) {
    super();
    this.prefersCpu = preferences.chosen.engine.engine === 'cpu';
  }

  /** The catalogue model that is chosen, if one is. */
  get chosenId(): string | null {
    const { choice } = this.guardian;
    return choice.engine === 'demo' || choice.engine === 'local' ? null : choice.model;
  }

  /** What a newcomer is offered: a model that is already at hand, else the recommended one. */
  get suggestion(): ModelListing | undefined {
    const usable = this.listings.filter(({ layout }) => layout === 'gguf');
    return (
      usable.find(({ place }) => place !== 'hub') ?? usable.find(({ recommended }) => recommended)
    );
  }

  async refresh(): Promise<void> {
    const listings = await this.threads.inference.call((api) => api.listModels());
    if (listings.ok) this.listings = listings.value;
    this.changed();
  }

  async probe(): Promise<Result<Capabilities>> {
    const found = await this.threads.inference.call((api) => api.capabilities());
    if (found.ok) this.capabilities = found.value;
    this.changed();
    return found;
  }

  async load(choice: EngineChoice): Promise<Result<ModelInfo>> {
    const load = ++this.#loads;
    const show = (guardian: Guardian) => {
      if (load !== this.#loads) return;
      this.guardian = guardian;
      this.changed();
    };
    show({ kind: 'loading', choice, share: 0 });
    // Progress comes on a port of its own, and may arrive after the result.
    const onProgress = (share: number) => {
      if (this.guardian.kind === 'loading') show({ kind: 'loading', choice, share });
    };
    const result = await this.threads.inference.call((api) => api.load(choice, proxy(onProgress)));
    show(
      result.ok
        ? { kind: 'ready', choice, info: result.value }
        : { kind: 'failed', choice, failure: result.error },
    );
    return result;
  }

  /** Loads it, and makes it the choice for the next start if that worked. */
  async choose(choice: EngineChoice): Promise<void> {
    if ((await this.load(choice)).ok) this.preferences.set({ engine: choice });
  }

  /** Installs the model if need be, then chooses it. */
  async use(id: string): Promise<void> {
    const isInstalled = this.listings.some(
      (model) => model.id === id && model.place === 'installed',
    );
    if (!isInstalled && !(await this.install(id)).ok) return;
    await this.choose({ engine: this.prefersCpu ? 'cpu' : 'auto', model: id });
  }

  async setPrefersCpu(prefersCpu: boolean): Promise<void> {
    this.prefersCpu = prefersCpu;
    this.changed();
    if (this.chosenId) await this.use(this.chosenId);
  }

  async install(id: string): Promise<Result<ModelManifest>> {
    const total = this.listings.find((model) => model.id === id)?.bytes ?? 0;
    this.#showDownload({ kind: 'running', id, received: 0, total });
    const onProgress = (progress: DownloadProgress) => {
      if (this.download?.kind === 'running')
        this.#showDownload({ kind: 'running', id, ...progress });
    };
    const result = await this.threads.download.call((api) =>
      api.install(id, this.hub, proxy(onProgress)),
    );
    // The one thread that may reach a model host lives only while the user wants a download.
    this.threads.download.close();
    await this.refresh();
    const isOver = result.ok || result.error.code === 'stopped';
    this.#showDownload(isOver ? null : { kind: 'failed', id, failure: result.error });
    return result;
  }

  async cancelDownload(): Promise<void> {
    await this.threads.download.call((api) => api.cancel());
  }

  async remove(id: string): Promise<void> {
    if (this.chosenId === id) await this.choose({ engine: 'demo' });
    await this.threads.inference.call((api) => api.removeModel(id));
    await this.refresh();
  }

  /** Tests a loopback runtime, and chooses it if it passes. */
  async connect(url: string, model: string): Promise<void> {
    this.preferences.set({ runtimeUrl: url });
    this.connectionTest = { kind: 'running' };
    this.changed();
    const result = await this.threads.inference.call((api) => api.testConnection(url, model));
    if (result.ok) await this.choose({ engine: 'local', url, model });
    this.connectionTest = { kind: 'over', result };
    this.changed();
  }

  #showDownload(download: Download | null): void {
    this.download = download;
    this.changed();
  }
}
