import type { Role } from '../../../workers/contracts/completion.ts';
import type { Failure, Result } from '../../../workers/contracts/failure.ts';
import type { DownloadOrder, OnTransfer } from '../../../workers/contracts/library.ts';
import { Observable } from '../observable.ts';
import type { Connection } from './connection.ts';
import { Pace } from './pace.ts';

/** After the quick tries of one request, the whole download is tried again at these gaps. */
const RETRY_GAPS_MS = [30_000, 120_000, 600_000];

/** Stored data: a field may be added, and never changes its meaning. */
export interface Wish {
  order: DownloadOrder;
  name: string;
  /** The role that it takes once it is there. Without one, it is not loaded. */
  role: Role | null;
  done: number;
  total: number;
  failures: number;
  status:
    | { kind: 'waiting' }
    | { kind: 'paused' }
    | { kind: 'failed'; failure: Failure; retryAt: number | null };
}

export interface Activity {
  id: string;
  done: number;
  total: number;
  bytesPerSecond: number | null;
}

export type QueueNews = { kind: 'changed' } | { kind: 'activity'; activity: Activity | null };

/** The queue is shared by all tabs, and outlasts them. */
export interface QueueNeeds {
  read(): Promise<Wish[]>;
  change(edit: (wishes: Wish[]) => Wish[]): Promise<void>;
  tell(news: QueueNews): void;
  /** Waits until no other tab downloads, and keeps the screen awake during `work`. */
  alone(work: () => Promise<void>): Promise<void>;
  download(
    order: DownloadOrder,
    onProgress: OnTransfer,
    signal: AbortSignal,
  ): Promise<Result<unknown>>;
  /** Called before a finished wish leaves the queue. */
  onInstalled(wish: Wish): Promise<void>;
  /** Throws away the unfinished files of all other models. */
  sweep(wanted: string[]): Promise<unknown>;
  onFailure(thrown: unknown): void;
}

/** The download queue: models and helper packs, one after the other. */
export class Downloads extends Observable {
  wishes: Wish[] = [];
  /** In whichever tab. */
  activity: Activity | null = null;
  #running: { id: string; stop: AbortController } | null = null;
  #isPumping = false;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly needs: QueueNeeds,
    private readonly connection: Connection,
  ) {
    super();
    connection.subscribe(() => this.#react());
  }

  wishFor(id: string): Wish | undefined {
    return this.wishes.find(({ order }) => order.id === id);
  }

  /** Goes on with what an earlier visit left. */
  async open(): Promise<void> {
    await this.#read();
    await this.sweep();
  }

  hear(news: QueueNews): void {
    if (news.kind === 'changed') return void this.#read();
    this.activity = news.activity;
    this.#react();
  }

  add(wish: Pick<Wish, 'order' | 'name' | 'role' | 'total'>): Promise<void> {
    const fresh: Wish = { ...wish, done: 0, failures: 0, status: { kind: 'waiting' } };
    const isSame = ({ order }: Wish) => order.id === wish.order.id;
    return this.#change((wishes) =>
      wishes.some(isSame)
        ? wishes.map((old) => (isSame(old) ? { ...fresh, done: old.done } : old))
        : [...wishes, fresh],
    );
  }

  pause(id: string): Promise<void> {
    return this.#amend(id, () => ({ status: { kind: 'paused' } }));
  }

  resume(id: string): Promise<void> {
    return this.#amend(id, () => ({ status: { kind: 'waiting' }, failures: 0 }));
  }

  /** For when the network is back. */
  async retryBroken(): Promise<void> {
    for (const { order, status } of this.wishes) {
      const isBroken = status.kind === 'failed' && status.failure.code === 'download-failed';
      if (isBroken) await this.resume(order.id);
    }
  }

  async cancel(id: string): Promise<void> {
    // With the disk full, even the shorter queue may not be stored until the files are gone.
    const wanted = this.wishes.map(({ order }) => order.id).filter((other) => other !== id);
    await this.needs.sweep(wanted);
    await this.#change((wishes) => wishes.filter(({ order }) => order.id !== id));
    await this.sweep();
  }

  async sweep(): Promise<void> {
    await this.needs.sweep(this.wishes.map(({ order }) => order.id));
  }

  #isDue({ status }: Wish): boolean {
    if (this.connection.clearance !== 'go' || status.kind === 'paused') return false;
    return status.kind === 'waiting' || (status.retryAt ?? Infinity) <= Date.now();
  }

  get #next(): Wish | undefined {
    return this.wishes.find((wish) => this.#isDue(wish));
  }

  async #read(): Promise<void> {
    await this.needs.read().then(
      (wishes) => (this.wishes = wishes),
      (thrown: unknown) => this.needs.onFailure(thrown),
    );
    this.#react();
  }

  /** If the queue cannot be stored, the change still holds for this tab. */
  async #change(edit: (wishes: Wish[]) => Wish[]): Promise<void> {
    try {
      await this.needs.change(edit);
      this.needs.tell({ kind: 'changed' });
      await this.#read();
    } catch {
      this.wishes = edit(this.wishes);
      this.#react();
    }
  }

  #amend(id: string, change: (wish: Wish) => Partial<Wish>): Promise<void> {
    return this.#change((wishes) =>
      wishes.map((wish) => (wish.order.id === id ? { ...wish, ...change(wish) } : wish)),
    );
  }

  #react(): void {
    const running = this.#running && this.wishFor(this.#running.id);
    if (!running || !this.#isDue(running)) this.#running?.stop.abort();
    clearTimeout(this.#retryTimer);
    const retries = this.wishes.map(
      ({ status }) => (status.kind === 'failed' && status.retryAt) || 0,
    );
    const soonest = Math.min(...retries.filter((time) => time > Date.now()));
    if (soonest < Infinity)
      this.#retryTimer = setTimeout(() => this.#react(), soonest - Date.now());
    // Waiting in line behind another tab's download is also how this tab learns that it has gone.
    if (!this.#isPumping && (this.#next ?? this.activity)) void this.#pump();
    this.changed();
  }

  async #pump(): Promise<void> {
    this.#isPumping = true;
    await this.needs.alone(async () => {
      // The tab before may have changed the queue, and its news may still be on the way.
      if (this.activity) await this.#read();
      for (let wish = this.#next; wish; wish = this.#next) await this.#run(wish);
      this.#show(null);
    });
    this.#isPumping = false;
    this.#react();
  }

  #show(activity: Activity | null): void {
    this.activity = activity;
    this.needs.tell({ kind: 'activity', activity });
    this.changed();
  }

  async #run(wish: Wish): Promise<void> {
    const { id } = wish.order;
    const running = (this.#running = { id, stop: new AbortController() });
    const pace = new Pace();
    let { done, total } = wish;
    this.#show({ id, done, total, bytesPerSecond: null });
    const onProgress: OnTransfer = (progress) => {
      // Progress comes on a port of its own, and may arrive after the result.
      if (this.#running !== running) return;
      ({ done, total } = progress);
      this.#show({ id, done, total, bytesPerSecond: pace.after(progress.fetched, Date.now()) });
    };
    const result = await this.needs.download(wish.order, onProgress, running.stop.signal);
    this.#running = null;
    if (result.ok) {
      await this.needs.onInstalled(this.wishFor(id) ?? wish);
      return this.#change((wishes) => wishes.filter(({ order }) => order.id !== id));
    }
    await this.#amend(id, (now) => ({ done, total, ...afterFailure(now, result.error, done) }));
    if (!this.wishFor(id)) await this.sweep();
  }
}

function afterFailure(wish: Wish, failure: Failure, done: number): Partial<Wish> {
  if (failure.code === 'stopped') return {};
  const failures = done > wish.done ? 0 : wish.failures;
  const mayPass = failure.code === 'download-failed' || failure.code === 'worker-died';
  const gap = mayPass ? RETRY_GAPS_MS[failures] : undefined;
  const retryAt = gap === undefined ? null : Date.now() + gap;
  return { failures: failures + 1, status: { kind: 'failed', failure, retryAt } };
}
