import type { Language } from '../../workers/contracts/answer.ts';
import type { EngineChoice } from '../../workers/contracts/inference-api.ts';
import { Observable } from './observable.ts';

const KEY = 'loupe/preferences';

/** Stored data: a field may be added, and never changes its meaning. */
export interface Chosen {
  language: Language | null;
  theme: 'system' | 'light' | 'dark';
  engine: EngineChoice;
  runtimeUrl: string;
}

const DEFAULTS: Chosen = {
  language: null,
  theme: 'system',
  engine: { engine: 'demo' },
  runtimeUrl: 'http://127.0.0.1:8080/v1',
};

export class Preferences extends Observable {
  chosen: Chosen = DEFAULTS;

  constructor(
    private readonly storage: Pick<Storage, 'getItem' | 'setItem'>,
    private readonly browserLanguages: readonly string[],
  ) {
    super();
    try {
      this.chosen = {
        ...DEFAULTS,
        ...(JSON.parse(storage.getItem(KEY) ?? '{}') as Partial<Chosen>),
      };
    } catch {
      // Unreadable preferences are no reason not to start.
    }
  }

  get language(): Language {
    const spoken = this.browserLanguages.find((tag) => /^(de|en)\b/.test(tag));
    return this.chosen.language ?? (spoken?.startsWith('de') ? 'de' : 'en');
  }

  set(change: Partial<Chosen>): void {
    this.chosen = { ...this.chosen, ...change };
    try {
      this.storage.setItem(KEY, JSON.stringify(this.chosen));
    } catch {
      // With the storage full, the choice still holds until the tab closes.
    }
    this.changed();
  }
}
