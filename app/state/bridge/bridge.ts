import type { BridgeClientApi, Paired } from '../../../workers/contracts/bridge-client.ts';
import type { BridgeTool } from '../../../workers/contracts/bridge.ts';
import type { Failure, Result } from '../../../workers/contracts/failure.ts';
import { Observable } from '../observable.ts';
import {
  definitionOf,
  mayBeTrusted,
  readArrangement,
  storeArrangement,
  type Arrangement,
  type Shelf,
} from './arrangement.ts';

export const HEARTBEAT_MS = 5000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export type Status =
  | { kind: 'unpaired' | 'connecting' | 'revoked' | 'off' }
  | { kind: 'connected'; tools: BridgeTool[] }
  | { kind: 'lost'; failure: Failure };

/** The bridge worker. The first call starts it. */
export interface BridgeThread {
  call<T>(send: (api: BridgeClientApi) => Promise<Result<T>>): Promise<Result<T>>;
  close(): void;
}

/** The pairing, the connection that follows from it, and the standing approvals. */
export class Bridge extends Observable {
  status: Status = { kind: 'unpaired' };
  /** The id of the pairing that was just forgotten, if the bridge could not be told. */
  unrevoked: string | null = null;
  #arrangement: Arrangement | null = null;
  #shelf: Shelf | null = null;
  #checking: Promise<void> | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #misses = 0;
  /** Rises with each change of pairing or switch, so that a late answer can be told. */
  #epoch = 0;
  #errands = 0;

  constructor(readonly thread: BridgeThread) {
    super();
  }

  get url(): string | null {
    return this.#arrangement?.paired.url ?? null;
  }

  /** As the bridge lists the pairing. */
  get id(): string | null {
    return this.#arrangement?.paired.id ?? null;
  }

  get tools(): BridgeTool[] | null {
    return this.status.kind === 'connected' ? this.status.tools : null;
  }

  /** The pairing, while it is to be used. */
  get paired(): Paired | null {
    const isUsable = this.#arrangement?.isOn && this.status.kind !== 'revoked';
    return (isUsable && this.#arrangement?.paired) || null;
  }

  /** Until this is called, nothing stored is read or changed. A driven page never calls it. */
  keepOn(shelf: Shelf): void {
    this.#shelf = shelf;
    this.read();
  }

  /** Also for when another tab has changed what is stored. */
  read(): void {
    if (this.#shelf) this.#adopt(readArrangement(this.#shelf));
  }

  async pair(address: string, code: string): Promise<Result<BridgeTool[]>> {
    const paired = await this.#errand(async () => {
      const result = await this.thread.call((api) => api.pair(address, code));
      if (result.ok) this.#store({ paired: result.value, isOn: true, trusted: [] });
      return result;
    });
    if (!paired.ok) return paired;
    await this.check();
    const { status } = this;
    if (status.kind === 'connected') return { ok: true, value: status.tools };
    const ended: Failure = { code: 'bridge-revoked', message: 'The pairing ended at once.' };
    return { ok: false, error: status.kind === 'lost' ? status.failure : ended };
  }

  /** Forgets the pairing, whether or not the bridge can be told. */
  async unpair(): Promise<void> {
    this.read();
    const paired = this.#arrangement?.paired;
    if (!paired) return;
    const isRevoked = this.status.kind === 'revoked';
    const isTold = await this.#errand(async () => {
      this.#store(null);
      return isRevoked || (await this.thread.call((api) => api.revoke(paired))).ok;
    });
    this.unrevoked = isTold || this.#arrangement ? null : paired.id;
    this.changed();
  }

  switchTo(isOn: boolean): void {
    this.#amend(() => ({ isOn }));
  }

  mayTrust(name: string): boolean {
    return this.#trustable(name) !== null;
  }

  isTrusted(name: string): boolean {
    const definition = this.#trustable(name);
    return definition !== null && !!this.#arrangement?.trusted.includes(definition);
  }

  trust(name: string, isTrusted: boolean): void {
    this.#amend(({ trusted }) => {
      const definition = this.#trustable(name);
      const others = trusted.filter((other) => other !== definition);
      return { trusted: isTrusted && definition ? [...others, definition] : others };
    });
  }

  /** Asks the bridge now: the heartbeat and the reconnection are this same question. */
  check(): Promise<void> {
    const { paired } = this;
    if (!paired) return Promise.resolve();
    clearTimeout(this.#timer);
    const epoch = this.#epoch;
    return (this.#checking ??= this.thread
      .call((api) => api.tools(paired))
      .then((listed) => (epoch === this.#epoch ? this.#hear(listed) : undefined)));
  }

  #hear(listed: Result<BridgeTool[]>): void {
    this.#checking = null;
    if (!listed.ok && listed.error.code === 'bridge-revoked') return this.#begin('revoked');
    this.#misses = listed.ok ? 0 : this.#misses + 1;
    const retry = Math.min(FIRST_RETRY_MS * 2 ** (this.#misses - 1), LONGEST_RETRY_MS);
    this.#timer = setTimeout(() => void this.check(), listed.ok ? HEARTBEAT_MS : retry);
    const status: Status = listed.ok
      ? { kind: 'connected', tools: listed.value }
      : { kind: 'lost', failure: listed.error };
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    if (listed.ok) {
      const offered = listed.value.map(definitionOf);
      this.#amend(({ trusted }) => ({ trusted: trusted.filter((one) => offered.includes(one)) }));
    }
    this.changed();
  }

  #trustable(name: string): string | null {
    const tool = this.tools?.find((offered) => offered.name === name);
    return tool && mayBeTrusted(tool) ? definitionOf(tool) : null;
  }

  /** Reads first, so that this tab never writes back what another one withdrew. */
  #amend(change: (arrangement: Arrangement) => Partial<Arrangement>): void {
    this.read();
    const last = this.#arrangement;
    const next = last && { ...last, ...change(last) };
    if (JSON.stringify(next) !== JSON.stringify(last)) this.#store(next);
  }

  #store(arrangement: Arrangement | null): void {
    try {
      if (this.#shelf) storeArrangement(this.#shelf, arrangement);
    } catch {
      // With the storage full, the choice holds until the tab closes, and nothing older returns.
      if (this.#shelf) storeArrangement(this.#shelf, null);
      this.#shelf = null;
    }
    this.#adopt(arrangement);
  }

  #adopt(next: Arrangement | null): void {
    const last = this.#arrangement;
    this.#arrangement = next;
    if (last?.paired.token === next?.paired.token && last?.isOn === next?.isOn) this.changed();
    else if (!next) this.#begin('unpaired');
    else this.#begin(next.isOn ? 'connecting' : 'off');
  }

  #begin(kind: 'unpaired' | 'connecting' | 'revoked' | 'off'): void {
    clearTimeout(this.#timer);
    const wasInUse = ['connecting', 'connected', 'lost'].includes(this.status.kind);
    [this.status, this.#checking, this.#misses] = [{ kind }, null, 0];
    this.unrevoked = null;
    this.#epoch++;
    if (wasInUse) void this.#errand(() => this.thread.call((api) => api.hangUp()));
    void this.check();
    this.changed();
  }

  /** Without a pairing in use, the worker lives only as long as its errands. */
  async #errand<T>(work: () => Promise<T>): Promise<T> {
    this.#errands++;
    const outcome = await work();
    if (--this.#errands === 0 && !this.paired) this.thread.close();
    return outcome;
  }
}
