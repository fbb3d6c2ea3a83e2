import type { MemoryEntry } from '../../contracts/memory.ts';

export function entryOf(
  parts: Pick<MemoryEntry, 'kind' | 'text' | 'origin'> & Partial<MemoryEntry>,
): MemoryEntry {
  const created = parts.created ?? new Date().toISOString();
  return {
    id: crypto.randomUUID(),
    title: '',
    tags: [],
    supersedes: [],
    pinned: false,
    created,
    changed: created,
    ...parts,
  };
}
