import type { Language } from '../../workers/contracts/answer.ts';
import { DEFAULT_BUDGET_BYTES, type EngineChoice } from '../../workers/contracts/pool.ts';
import type { TestReport } from './models/model-tests.ts';
import { Observable } from './observable.ts';

const KEY = 'loupe/preferences';

/** Stored data: a field may be added, and never changes its meaning. */
export interface Chosen {
  language: Language | null;
  theme: 'system' | 'light' | 'dark';
  /** The guardian. */
  engine: EngineChoice;
  planner: string | null;
  prefersCpu: boolean;
  budgetBytes: number;
  runtimeUrl: string;
  /** Null: on for phones and tablets. */
  wifiOnly: boolean | null;
  /** The names of the models that should be there, by id. */
  installed: Record<string, string>;
  tests: Record<string, TestReport>;
  /** A load under way, and one that a tab did not survive. */
  loading: { rung: string; tab: string } | null;
  fatal: string | null;
  /** Whether a plan waits for the user's word before it runs. */
  reviewsPlans: boolean;
  /** Whether the invitation to install the app was answered. The header's button stays. */
  putOffInstall: boolean;
}

const DEFAULTS: Chosen = {
  language: null,
  theme: 'system',
  engine: { engine: 'demo' },
  planner: null,
  prefersCpu: false,
  budgetBytes: DEFAULT_BUDGET_BYTES,
  runtimeUrl: 'http://127.0.0.1:8080/v1',
  wifiOnly: null,
  installed: {},
  tests: {},
  loading: null,
  fatal: null,
  reviewsPlans: false,
  putOffInstall: false,
};

export class Preferences extends Observable {
  chosen: Chosen = DEFAULTS;

  constructor(
    private readonly storage: Pick<Storage, 'getItem' | 'setItem'>,
    private readonly browserLanguages: readonly string[],
  ) {
    super();
    this.read();
  }

  /** Also for when another tab has changed them. */
  read(): void {
    try {
      this.chosen = {
        ...DEFAULTS,
        ...(JSON.parse(this.storage.getItem(KEY) ?? '{}') as Partial<Chosen>),
      };
    } catch {
      // Unreadable preferences are no reason not to start.
    }
    this.changed();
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
