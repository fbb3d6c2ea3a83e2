import { attempt, unwrap, type Result } from '../../../workers/contracts/failure.ts';
import type { EntryList, ListedEntry, Wording } from '../../../workers/contracts/memory-api.ts';
import type { MemoryKind, Remembered } from '../../../workers/contracts/memory.ts';
import type { Conversation } from '../conversation.ts';
import type { Notices } from '../notices.ts';
import type { Preferences } from '../preferences.ts';
import { Mirror } from './mirror.ts';

const PAGE = 30;

export type Sought = Pick<Remembered, 'id' | 'text'>;

export interface Listing extends EntryList {
  /** Whether the memory holds nothing at all, whatever is asked. */
  isEmpty: boolean;
}

/** Where the keyboard goes once the list has changed under it. With no id, to the list's start. */
interface Landing {
  id: string | undefined;
  scrolls: boolean;
}

const holds = (entry: ListedEntry, id: string) =>
  [entry, ...entry.earlier].some((version) => version.id === id);

/** The entries that the Memory view lists, and the user's changes to them. */
export class Entries extends Mirror<Listing> {
  text = '';
  kind: MemoryKind | null = null;
  /** The entry that a link led to. It is then listed alone. */
  only: Sought | null = null;
  #landing: Landing | null = null;
  #limit = PAGE;

  constructor(
    conversation: Conversation,
    private readonly notices: Notices,
    private readonly preferences: Preferences,
  ) {
    super(conversation);
  }

  search(text: string, kind = this.kind): Promise<void> {
    if (this.only) this.result = null;
    Object.assign(this, { text, kind, only: null });
    this.#limit = PAGE;
    this.changed();
    return this.refresh();
  }

  async showAlone(entry: Sought): Promise<void> {
    Object.assign(this, { text: '', kind: null, only: entry, result: null });
    this.changed();
    await this.#land(entry.id);
  }

  async showAll(): Promise<void> {
    await this.search('', null);
    this.#landOn(undefined);
  }

  async showMore(): Promise<void> {
    const shown = this.#limit;
    this.#limit += PAGE;
    await this.refresh();
    this.#landOn(this.value?.entries[shown]?.id, false);
  }

  /** Says whether it was stored. */
  async write(wording: Wording, replaces?: string): Promise<boolean> {
    const result = this.notices.report(
      await this.conversation.change((api) => api.writeEntry(wording, replaces)),
    );
    if (!result.ok) return false;
    // No filter may hide what was just written.
    if (replaces === undefined) Object.assign(this, { text: '', only: null });
    if (this.kind !== wording.kind) this.kind = null;
    void this.#land(result.value.id);
    return true;
  }

  async pin(id: string, pinned: boolean): Promise<void> {
    this.notices.report(await this.conversation.change((api) => api.pinEntry(id, pinned)));
    await this.#land(id, false);
  }

  async reinstate(id: string): Promise<void> {
    this.notices.report(await this.conversation.change((api) => api.reinstateEntry(id)));
    await this.#land(id);
  }

  async forget(id: string): Promise<void> {
    const entries = this.value?.entries ?? [];
    const at = entries.findIndex((entry) => holds(entry, id));
    const nearest = [entries[at], entries[at + 1], entries[at - 1]].find(
      (entry) => entry && entry.id !== id,
    );
    const result = this.notices.report(
      await this.conversation.change((api) => api.forgetEntry(id)),
    );
    if (!result.ok) return;
    this.notices.pass({ kind: 'forgotten', ...result.value });
    if (this.only && entries[at]?.id === id) this.only = null;
    await this.#land(nearest?.id, false);
  }

  takeLanding(): Landing | null {
    const landing = this.#landing;
    this.#landing = null;
    return landing;
  }

  protected read(): Promise<Result<Listing>> {
    const { text, kind, only } = this;
    const { language } = this.preferences;
    // The agent finds no entry by its id, but its own words leave few others.
    const query = only
      ? { text: only.text, kind: null, limit: Infinity }
      : { text, kind, limit: this.#limit };
    return attempt(async () => {
      const list = unwrap(
        await this.conversation.read((api) => api.findEntries({ ...query, language })),
      );
      const isEmpty = query.text === '' && Object.values(list.counts).every((count) => count === 0);
      if (!only) return { ...list, isEmpty };
      const entries = list.entries.filter((entry) => holds(entry, only.id));
      return { ...list, entries, total: entries.length, isEmpty };
    });
  }

  async #land(id: string | undefined, scrolls = true): Promise<void> {
    await this.refresh();
    this.#landOn(id, scrolls);
  }

  #landOn(id: string | undefined, scrolls = true): void {
    this.#landing = this.value && { id, scrolls };
    this.changed();
  }
}
