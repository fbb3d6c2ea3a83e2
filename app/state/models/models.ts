import { proxy } from 'comlink';
import type { Role } from '../../../workers/contracts/completion.ts';
import { failureOf } from '../../../workers/contracts/failure.ts';
import type {
  DownloadOrder,
  ModelListing,
  ModelSet,
  OnTransfer,
  PickedFile,
} from '../../../workers/contracts/library.ts';
import { PUBLIC_HUB } from '../../../workers/contracts/models.ts';
import { isPackId } from '../../../workers/contracts/packs.ts';
import type { Threads } from '../../threads/threads.ts';
import type { Conversation } from '../conversation.ts';
import type { Installation } from '../installation.ts';
import type { Measuring } from '../ladder/measuring.ts';
import type { Notices } from '../notices.ts';
import type { Observable } from '../observable.ts';
import type { Preferences } from '../preferences.ts';
import { Connection, type NetworkInformation } from './connection.ts';
import { Downloads, type Wish } from './downloads.ts';
import { Library } from './library.ts';
import { ModelTests } from './model-tests.ts';
import { readinessOf, type Readiness } from './readiness.ts';
import { Roles } from './roles.ts';
import { sharedQueue } from './shared-queue.ts';

export const ROLES: Role[] = ['guardian', 'planner'];

interface Neighbours {
  threads: Threads;
  preferences: Preferences;
  notices: Notices;
  conversation: Conversation;
  installation: Installation;
  measuring: Measuring;
}

/** All state about models, and the commands that touch more than one part of it. */
export class Models {
  readonly library: Library;
  readonly roles: Roles;
  readonly tests: ModelTests;
  readonly connection: Connection;
  readonly downloads: Downloads;
  /** For a mirror of the hub. The download worker accepts one on loopback only. */
  readonly hub = new URLSearchParams(location.search).get('hub') ?? PUBLIC_HUB;

  constructor(private readonly around: Neighbours) {
    const { threads, preferences, notices } = around;
    this.library = new Library(threads, preferences);
    this.roles = new Roles(threads, preferences);
    this.tests = new ModelTests(threads, this.roles, preferences);
    const { connection } = navigator as { connection?: NetworkInformation };
    const isPortable = matchMedia('(pointer: coarse)').matches;
    this.connection = new Connection(preferences, connection, isPortable);
    this.downloads = new Downloads(
      {
        ...sharedQueue((news) => this.downloads.hear(news)),
        download: (order, onProgress, signal) => this.fetch(order, onProgress, signal),
        onInstalled: (wish) => this.#welcome(wish),
        sweep: (wanted) => threads.inference.call((api) => api.sweep(wanted)),
        onFailure: (thrown) => notices.add(failureOf(thrown)),
      },
      this.connection,
    );
  }

  /** For a view that shows a bit of everything. */
  get parts(): Observable[] {
    const { conversation, installation, measuring } = this.around;
    const { library, roles, tests, downloads } = this;
    return [library, roles, tests, downloads, conversation, installation, measuring];
  }

  /** While a task, a test or the benchmark runs, no model may change its role or go. */
  get isBusy(): boolean {
    const { conversation, measuring } = this.around;
    return !!(conversation.request ?? this.tests.running ?? measuring.progress);
  }

  get readiness(): Readiness {
    const ids = this.roles.idOf('guardian')
      ? ROLES.flatMap((role) => this.roles.idOf(role) ?? [])
      : [];
    return readinessOf({
      hasApp: this.around.installation.isOfflineReady,
      chosen: ids.map((id) => this.library.listing(id)),
      isFetching: this.downloads.wishes.some(({ role }) => role !== null),
      hasGuardianFailed: this.roles.seats.guardian.kind === 'failed',
    });
  }

  async open(): Promise<void> {
    addEventListener('online', () => void this.downloads.retryBroken());
    addEventListener('offline', () => this.connection.vouch(false));
    // Other tabs install and remove models, and a browser evicts them when it likes.
    addEventListener('storage', () => void this.library.refresh());
    document.addEventListener(
      'visibilitychange',
      () => document.hidden || void this.library.refresh(),
    );
    await Promise.all([this.library.refresh(), this.downloads.open()]);
  }

  fetch(order: DownloadOrder, onProgress: OnTransfer, signal: AbortSignal) {
    const call = crypto.randomUUID();
    return this.around.threads.downloading((api) => {
      const result = api.download(call, order, proxy(onProgress));
      const cancel = () => void api.cancel(call);
      if (signal.aborted) cancel();
      signal.addEventListener('abort', cancel);
      return result;
    });
  }

  /** Downloads or repairs it. With a role, it takes that once it is there. */
  async get(id: string, role: Role | null = null): Promise<void> {
    const model = this.library.listing(id);
    if (model?.install.kind === 'ready') return role ? this.roles.choose(role, id) : undefined;
    const order = { id, hub: this.hub, revision: 'pinned' } as const;
    await this.#queue({ order, role, name: model?.name ?? id, total: model?.downloadBytes ?? 0 });
  }

  /** The packs come with it, so that all of Loupe works offline. */
  async getSet({ guardian, planner }: ModelSet): Promise<void> {
    await Promise.all([this.get(guardian, 'guardian'), planner && this.get(planner, 'planner')]);
    await this.getPacks();
  }

  get missingPacks(): ModelListing[] {
    return this.library.models.filter(
      ({ id, install }) => isPackId(id) && install.kind !== 'ready',
    );
  }

  async getPacks(): Promise<void> {
    for (const { id } of this.missingPacks) await this.get(id);
  }

  async update(id: string, total: number): Promise<void> {
    const order = { id, hub: this.hub, revision: 'newest' } as const;
    await this.#queue({ order, role: null, name: this.library.listing(id)?.name ?? id, total });
  }

  async import(files: PickedFile[]): Promise<void> {
    await this.library.import(files);
    await this.downloads.sweep();
    // It may have mended or replaced a model that has a role.
    await this.#whenIdle(() => this.roles.change());
  }

  async remove(id: string): Promise<void> {
    for (const role of ROLES) if (this.roles.idOf(role) === id) await this.roles.choose(role, null);
    if (this.downloads.wishFor(id)) await this.downloads.cancel(id);
    await this.library.remove(id);
    // It may have been standing in.
    await this.roles.change();
  }

  async setBudget(budgetBytes: number): Promise<void> {
    await Promise.all([this.roles.change({ budgetBytes }), this.library.refresh()]);
  }

  async #queue(wish: Pick<Wish, 'order' | 'name' | 'role' | 'total'>): Promise<void> {
    void this.library.persist();
    this.library.chores.delete(wish.order.id);
    await this.downloads.add(wish);
  }

  async #welcome({ order: { id }, role }: Wish): Promise<void> {
    await this.library.refresh();
    const hasRole = ROLES.some((candidate) => this.roles.idOf(candidate) === id);
    if (role) void this.#whenIdle(() => this.roles.choose(role, id));
    else if (hasRole) void this.#whenIdle(() => this.roles.change());
  }

  async #whenIdle(work: () => Promise<void>): Promise<void> {
    const { conversation, measuring } = this.around;
    while (this.isBusy) {
      const holder = this.tests.running
        ? this.tests
        : measuring.progress
          ? measuring
          : conversation;
      await holder.nextChange();
    }
    await work();
  }
}
