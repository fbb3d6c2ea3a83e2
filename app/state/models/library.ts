import { proxy } from 'comlink';
import { attempt, type Failure, type Result } from '../../../workers/contracts/failure.ts';
import type { Capabilities } from '../../../workers/contracts/inference-api.ts';
import type {
  ModelListing,
  OnTransfer,
  PickedFile,
  Progress,
  Stock,
  Update,
} from '../../../workers/contracts/library.ts';
import type { Threads } from '../../threads/threads.ts';
import { Observable } from '../observable.ts';
import type { Preferences } from '../preferences.ts';

/** Work on a model that needs no network, and how it ended. */
export type Chore =
  | {
      kind: 'running';
      verb: 'verify' | 'export' | 'import';
      call: string;
      progress: Progress | null;
    }
  | { kind: 'verified'; bad: string[] }
  | { kind: 'exported' }
  | { kind: 'imported'; names: string[] }
  | { kind: 'failed'; failure: Failure };

export type UpdateCheck =
  { kind: 'running' } | { kind: 'over'; updates: Map<string, Update>; failure: Failure | null };

export interface StorageUse {
  usedBytes: number;
  freeBytes: number;
  isPersistent: boolean;
}

/** The key of an import among the chores, which no model's id can be. */
export const IMPORT = '';

/** The models that there are, what is installed of them, and the room that they have. */
export class Library extends Observable {
  stock: Stock | null = null;
  capabilities: Capabilities | null = null;
  storage: StorageUse | null = null;
  updateCheck: UpdateCheck | null = null;
  readonly chores = new Map<string, Chore>();

  constructor(
    private readonly threads: Pick<Threads, 'inference' | 'downloading'>,
    private readonly preferences: Preferences,
  ) {
    super();
  }

  get models(): ModelListing[] {
    return this.stock?.models ?? [];
  }

  listing(id: string | null): ModelListing | undefined {
    return this.models.find((model) => model.id === id);
  }

  /** What was installed and is gone or damaged, though the user did not remove it. */
  get lost(): { id: string; name: string }[] {
    if (!this.stock) return [];
    return Object.entries(this.preferences.chosen.installed)
      .filter(([id]) => this.listing(id)?.install.kind !== 'ready')
      .map(([id, name]) => ({ id, name }));
  }

  async refresh(): Promise<void> {
    const { inference } = this.threads;
    const [stock, capabilities] = await Promise.all([
      inference.call((api) => api.stock(this.preferences.chosen.budgetBytes)),
      inference.call((api) => api.capabilities()),
      this.#measureStorage(),
    ]);
    if (capabilities.ok) this.capabilities = capabilities.value;
    if (stock.ok) this.stock = stock.value;
    this.#remember();
    this.changed();
  }

  /** Storage that is not persistent may be evicted, and the models with it. */
  async persist(): Promise<void> {
    await attempt(() => navigator.storage.persist());
    await this.#measureStorage();
    this.changed();
  }

  /** Stops counting a model as lost. */
  forget(id: string): void {
    const kept = Object.entries(this.preferences.chosen.installed).filter(
      ([other]) => other !== id,
    );
    this.preferences.set({ installed: Object.fromEntries(kept) });
  }

  async remove(id: string): Promise<void> {
    const removed = await this.threads.inference.call((api) => api.removeModel(id));
    if (removed.ok) this.chores.delete(id);
    else this.chores.set(id, { kind: 'failed', failure: removed.error });
    this.forget(id);
    await this.refresh();
  }

  verify(id: string): Promise<void> {
    return this.#chore(
      id,
      'verify',
      (call, report) => this.threads.inference.call((api) => api.verifyModel(call, id, report)),
      (bad) => ({ kind: 'verified', bad }),
    );
  }

  import(files: PickedFile[]): Promise<void> {
    void this.persist();
    return this.#chore(
      IMPORT,
      'import',
      (call, report) => this.threads.inference.call((api) => api.importModels(call, files, report)),
      (manifests) => ({ kind: 'imported', names: manifests.map(({ name }) => name) }),
    );
  }

  export(id: string, folder: FileSystemDirectoryHandle | null, save: (zip: Blob) => void) {
    return this.#chore(
      id,
      'export',
      (call, report) =>
        this.threads.inference.call((api) => api.exportModel(call, id, folder, report)),
      (zip) => {
        if (zip) save(zip);
        return { kind: 'exported' };
      },
    );
  }

  async cancel(call: string): Promise<void> {
    await this.threads.inference.call((api) => api.cancel(call));
  }

  /** Only ever on the user's request, as it asks the hub. */
  async checkForUpdates(hub: string): Promise<void> {
    this.updateCheck = { kind: 'running' };
    this.changed();
    const updates = new Map<string, Update>();
    let failure: Failure | null = null;
    const installed = this.models.filter(
      ({ install, source }) => install.kind !== 'absent' && source,
    );
    const asking = installed.map(async ({ id }) => {
      const found = await this.threads.downloading((api) => api.findUpdate(id, hub));
      if (!found.ok) failure = found.error;
      else if (found.value) updates.set(id, found.value);
    });
    await Promise.all(asking);
    this.updateCheck = { kind: 'over', updates, failure };
    this.changed();
  }

  updateFor({ id, install }: ModelListing): Update | undefined {
    const update = this.updateCheck?.kind === 'over' ? this.updateCheck.updates.get(id) : undefined;
    return install.kind === 'absent' || install.revision === update?.revision ? undefined : update;
  }

  /** The list lies in localStorage, which a browser's eviction of the caches may leave. */
  #remember(): void {
    const known = this.preferences.chosen.installed;
    const added = this.models.filter(({ id, install }) => install.kind !== 'absent' && !known[id]);
    if (added.length === 0) return;
    const names = Object.fromEntries(added.map(({ id, name }) => [id, name]));
    this.preferences.set({ installed: { ...known, ...names } });
  }

  async #measureStorage(): Promise<void> {
    await attempt(async () => {
      const { quota = 0, usage = 0 } = await navigator.storage.estimate();
      const isPersistent = await navigator.storage.persisted();
      this.storage = { usedBytes: usage, freeBytes: Math.max(quota - usage, 0), isPersistent };
    });
  }

  async #chore<T>(
    key: string,
    verb: Extract<Chore, { kind: 'running' }>['verb'],
    work: (call: string, report: OnTransfer) => Promise<Result<T>>,
    ending: (value: T) => Chore,
  ): Promise<void> {
    const running: Chore = { kind: 'running', verb, call: crypto.randomUUID(), progress: null };
    this.chores.set(key, running);
    this.changed();
    const report = proxy((progress: Progress) => {
      running.progress = progress;
      this.changed();
    });
    const result = await work(running.call, report);
    await this.refresh();
    if (result.ok) this.chores.set(key, ending(result.value));
    else if (result.error.code === 'stopped') this.chores.delete(key);
    else this.chores.set(key, { kind: 'failed', failure: result.error });
    this.changed();
  }
}
