import { attempt, unwrap, type Result } from '../../../workers/contracts/failure.ts';
import { Mirror } from './mirror.ts';

/** The ids of the superseded entries, so that an old answer can say that its source is outdated. */
export class Outdated extends Mirror<Set<string>> {
  protected read(): Promise<Result<Set<string>>> {
    const query = { text: '', kind: null, limit: Infinity };
    return attempt(async () => {
      const { entries } = unwrap(await this.conversation.read((api) => api.findEntries(query)));
      return new Set(entries.flatMap(({ earlier }) => earlier.map(({ id }) => id)));
    });
  }
}
