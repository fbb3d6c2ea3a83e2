import type { LogEvent, Payload } from '../../../workers/contracts/events.ts';
import type { Conversation } from '../conversation.ts';
import { Observable } from '../observable.ts';
import { rowsOf, type AuditActor, type AuditRow } from './audit-rows.ts';

const AUDIT_PAGE = 100;
const SLICE = 250;

/** '' lets all through. */
export interface AuditFilter {
  actor: AuditActor | '';
  kind: Payload['type'] | '';
  task: string;
  text: string;
}

const NO_FILTER: AuditFilter = { actor: '', kind: '', task: '', text: '' };

/** The values only: the names of fields would match nearly every event. */
const valuesIn = (value: unknown): unknown[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(valuesIn) : [value];

/** The current session's whole log, newest first. It is held only while it is shown. */
export class Audit extends Observable {
  /** Null until they are read. */
  rows: AuditRow[] | null = null;
  /** Those that the filter lets through, oldest first. */
  matches: AuditRow[] = [];
  filter = NO_FILTER;
  #limit = AUDIT_PAGE;
  #events: LogEvent[] = [];
  #version: number | null = null;
  #describe: (row: AuditRow) => string = () => '';
  #searchable = new WeakMap<LogEvent, string>();
  #unsubscribe: (() => void) | undefined;

  constructor(private readonly conversation: Conversation) {
    super();
  }

  get shown(): AuditRow[] {
    return this.matches.slice(-this.#limit).reverse();
  }

  get isFiltered(): boolean {
    return Object.values(this.filter).some(Boolean);
  }

  /** `describe` gives the words that the view shows for an event, so that a search finds them too. */
  open(describe: (row: AuditRow) => string): Promise<void> {
    this.#describe = describe;
    this.#searchable = new WeakMap();
    this.#unsubscribe ??= this.conversation.subscribe(() => void this.#follow());
    return this.#follow();
  }

  close(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    // It would keep the closed view, and all of its rows, in memory.
    this.#describe = () => '';
    [this.#version, this.#events, this.rows] = [null, [], null];
    this.narrow();
  }

  /** Without a change, all events show again. */
  narrow(change: Partial<AuditFilter> = NO_FILTER): void {
    this.filter = { ...this.filter, ...change };
    this.#limit = AUDIT_PAGE;
    this.#match();
  }

  showMore(): void {
    this.#limit += AUDIT_PAGE;
    this.changed();
  }

  async #follow(): Promise<void> {
    const { logVersion } = this.conversation;
    if (logVersion !== this.#version) {
      this.#version = logVersion;
      const whole = await this.conversation.readWhole();
      if (logVersion !== this.#version) return;
      const events = whole.ok ? whole.value : [];
      if (!events.some(({ task }) => task === this.filter.task))
        this.filter = { ...this.filter, task: '' };
      this.#take(events);
      void this.#prepareSearch();
    }
    if (!this.rows) return;
    const last = this.#events.at(-1);
    const fresh = (this.conversation.turns.at(-1)?.events ?? []).filter(
      ({ seq, session }) => !last || (seq > last.seq && session === last.session),
    );
    if (fresh.length > 0) this.#take([...this.#events, ...fresh]);
  }

  #take(events: LogEvent[]): void {
    this.#events = events;
    this.rows = rowsOf(events);
    this.#match();
  }

  /** In slices, so that neither this nor the first key of a search holds the page up. */
  async #prepareSearch(): Promise<void> {
    for (let at = 0; at < (this.rows?.length ?? 0); at += SLICE) {
      await new Promise((resolve) => setTimeout(resolve));
      for (const row of this.rows?.slice(at, at + SLICE) ?? []) this.#textOf(row);
    }
  }

  #match(): void {
    const { actor, kind, task, text } = this.filter;
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    this.matches = (this.rows ?? []).filter(
      (row) =>
        (!actor || row.actor === actor) &&
        (!kind || row.event.payload.type === kind) &&
        (!task || row.event.task === task) &&
        words.every((word) => this.#textOf(row).includes(word)),
    );
    this.changed();
  }

  #textOf(row: AuditRow): string {
    const { event } = row;
    const text =
      this.#searchable.get(event) ??
      [this.#describe(row), ...valuesIn(event.payload)].join('\n').toLowerCase();
    this.#searchable.set(event, text);
    return text;
  }
}
