import type { Result } from '../../../workers/contracts/failure.ts';
import type { Conversation } from '../conversation.ts';
import { Observable } from '../observable.ts';

/** Something read from memory or the sessions. It is kept up to date only while a view follows it. */
export abstract class Mirror<T> extends Observable {
  /** Null until it has been read. */
  result: Result<T> | null = null;
  #followers = 0;
  #isStale = true;
  #reading: Promise<void> | null = null;

  constructor(protected readonly conversation: Conversation) {
    super();
    conversation.onMemoryChange(() => void this.refresh());
  }

  get value(): T | null {
    return this.result?.ok ? this.result.value : null;
  }

  override subscribe(listener: () => void): () => void {
    const unsubscribe = super.subscribe(listener);
    this.#followers++;
    if (this.#isStale && !this.#reading) void this.refresh();
    return () => {
      this.#followers--;
      unsubscribe();
    };
  }

  protected abstract read(): Promise<Result<T>>;

  /** One read runs at a time, so fast typing does not queue up work for the agent. */
  protected async refresh(): Promise<void> {
    this.#isStale = true;
    // What nobody follows is dropped: it may hold words that were just forgotten.
    if (this.#followers === 0) this.result = null;
    else await (this.#reading ??= this.#readUntilFresh());
  }

  async #readUntilFresh(): Promise<void> {
    while (this.#isStale) {
      this.#isStale = false;
      const result = await this.read();
      if (!this.#isStale) this.result = result;
    }
    this.#reading = null;
    this.changed();
  }
}
