import { attempt, unwrap, type Result } from '../../../workers/contracts/failure.ts';
import type { MemoryEntry, MemoryKind } from '../../../workers/contracts/memory.ts';
import { Mirror } from './mirror.ts';

const MOST_OF_EACH = 3;
/** Pinned decisions are listed first, and may stand before the recent ones. */
const DECISIONS_READ = 50;

/** What a new chat begins with: a few pinned entries, and the latest decisions. */
export class Highlights extends Mirror<MemoryEntry[]> {
  protected read(): Promise<Result<MemoryEntry[]>> {
    const first = async (limit: number, kind: MemoryKind | null) =>
      unwrap(await this.conversation.read((api) => api.findEntries({ text: '', kind, limit })))
        .entries;
    return attempt(async () => {
      const pinned = (await first(MOST_OF_EACH, null)).filter((entry) => entry.pinned);
      const decisions = (await first(DECISIONS_READ, 'decision'))
        .filter(({ id }) => !pinned.some((entry) => entry.id === id))
        .sort((a, b) => b.created.localeCompare(a.created));
      return [...pinned, ...decisions.slice(0, MOST_OF_EACH)];
    });
  }
}
