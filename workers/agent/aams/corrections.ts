import type { Lessons } from '../../contracts/answer.ts';
import type { Database } from './database.ts';

/** The user's corrections of categories. */
export class CorrectionStore {
  constructor(private readonly database: Database) {}

  async all(): Promise<Lessons> {
    const records = await this.database.corrections.toArray();
    return new Map(records.map(({ key, categories }) => [key, categories]));
  }

  async add(key: string, category: string): Promise<void> {
    const { corrections } = this.database;
    await this.database.transaction('rw', corrections, async () => {
      const earlier = (await corrections.get(key))?.categories ?? [];
      await corrections.put({ key, categories: [...new Set([category, ...earlier])] });
    });
  }
}
