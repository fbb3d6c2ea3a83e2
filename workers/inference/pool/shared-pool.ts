import { expose, wrap, type Endpoint } from 'comlink';
import type { Result } from '../../contracts/failure.ts';
import { BUILD } from '../../contracts/handshake.ts';
import { EMPTY_SEATS, type Holder, type Lineup } from '../../contracts/pool.ts';
import type { OwnPool, PoolNews, PoolService } from './service.ts';

/** Tabs of all versions compete for the lock, but only those of one version talk. */
const LOCK = 'loupe/models';
const CALLS = `loupe/pool/calls/${BUILD}`;
const NEWS = `loupe/pool/news/${BUILD}`;

/** Longer than the holder's thread is ever busy in one go. */
const PATIENCE_MS = 5000;

interface Host extends PoolService {
  /** The name of a lock that is held for as long as this tab holds the models. */
  term(): string;
}

const endpointOf = (channel: BroadcastChannel) => channel as unknown as Endpoint;

/** One tab holds the models, by a Web Lock. The others send it their calls. */
export class SharedPool {
  /** What this tab loads, should the models come to it. */
  lineup: Lineup | null = null;
  #own: OwnPool | null = null;
  #onOwning: () => void = () => undefined;
  #owning = this.#nextOwning();
  #waiting = new AbortController();
  readonly #remote = wrap<Host>(endpointOf(new BroadcastChannel(CALLS)));
  readonly #news = new BroadcastChannel(NEWS);

  constructor(
    private readonly openPool: (publish: (news: PoolNews) => void) => OwnPool,
    private readonly hear: (news: PoolNews, holder: Holder) => void,
  ) {
    this.#news.onmessage = ({ data }: MessageEvent<PoolNews>) => this.#pass(data, 'other');
    this.#ask(false);
  }

  /** Calls the holder. From one that stays silent, this tab takes the models over. */
  async call<T>(send: (service: PoolService) => Promise<Result<T>>): Promise<Result<T>> {
    for (;;) {
      const result = await this.offer(send);
      if (result) return result;
      this.#ask(true);
      await this.#owning;
    }
  }

  /** Calls the holder, and gives null if that stays silent. */
  async offer<T>(send: (service: PoolService) => Promise<Result<T>>): Promise<Result<T> | null> {
    for (;;) {
      if (this.#own) return send(this.#own.service);
      const silence = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
      const term = await Promise.race([this.#remote.term(), this.#owning, silence]);
      if (this.#own) continue;
      if (!term) return null;
      const done = new AbortController();
      const over = navigator.locks.request(
        term,
        { mode: 'shared', signal: done.signal },
        () => null,
      );
      const result = await Promise.race([send(this.#remote), over]).finally(() => done.abort());
      // Without a result the holder has gone, and the call goes to the next.
      if (result) return result;
    }
  }

  get holder(): Holder {
    return this.#own ? 'this' : 'other';
  }

  #nextOwning(): Promise<void> {
    return new Promise((resolve) => (this.#onOwning = resolve));
  }

  #pass(news: PoolNews, holder: Holder): void {
    if (news.kind === 'status') this.lineup = news.status.lineup ?? this.lineup;
    this.hear(news, holder);
  }

  /** Queues for the lock, or takes it at once. */
  #ask(steal: boolean): void {
    this.#waiting.abort();
    this.#waiting = new AbortController();
    const lost = new AbortController();
    let isGranted = false;
    const hold = () => {
      isGranted = true;
      return this.#hold(lost.signal);
    };
    const options = steal ? { steal } : { signal: this.#waiting.signal };
    navigator.locks.request(LOCK, options, hold).catch(() => isGranted && lost.abort());
  }

  async #hold(lost: AbortSignal): Promise<void> {
    const term = `loupe/term/${crypto.randomUUID()}`;
    const own = this.openPool((news) => {
      if (lost.aborted) return;
      this.#news.postMessage(news);
      this.#pass(news, 'this');
    });
    const calls = new BroadcastChannel(CALLS);
    await navigator.locks.request(term, async () => {
      if (this.lineup) void own.service.seat(this.lineup, 'start');
      expose({ ...own.service, term: () => term } satisfies Host, endpointOf(calls));
      this.#own = own;
      this.#onOwning();
      await new Promise((resolve) => lost.addEventListener('abort', resolve));
      this.#own = null;
      this.#owning = this.#nextOwning();
      calls.close();
    });
    this.hear({ kind: 'status', status: { lineup: this.lineup, seats: EMPTY_SEATS } }, 'silent');
    this.#ask(false);
    await own.close();
  }
}
