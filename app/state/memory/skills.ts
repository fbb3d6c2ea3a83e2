import { attempt, unwrap, type Result } from '../../../workers/contracts/failure.ts';
import type { MemoryEntry } from '../../../workers/contracts/memory.ts';
import { Mirror } from './mirror.ts';

/** By a task's id, the skill that was saved from it, as that now is. */
export class Skills extends Mirror<Map<string, MemoryEntry>> {
  protected read(): Promise<Result<Map<string, MemoryEntry>>> {
    const query = { text: '', kind: 'skill', limit: Infinity } as const;
    return attempt(async () => {
      const { entries } = unwrap(await this.conversation.read((api) => api.findEntries(query)));
      const saved = entries.flatMap((entry) =>
        [entry, ...entry.earlier].flatMap(({ origin }) =>
          origin.by === 'chat' ? [[origin.task, entry] as const] : [],
        ),
      );
      return new Map(saved);
    });
  }
}
