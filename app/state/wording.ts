import type { Language } from '../../workers/contracts/answer.ts';
import type { Texts } from '../text/en.ts';
import { Observable } from './observable.ts';
import type { Preferences } from './preferences.ts';

const CATALOGUES: Record<Language, () => Promise<Texts>> = {
  de: async () => (await import('../text/de.ts')).de,
  en: async () => (await import('../text/en.ts')).en,
};

/** The texts of the chosen language. Only those are loaded, and the last stay until they are there. */
export class Wording extends Observable {
  #loaded: { language: Language; texts: Texts } | null = null;

  constructor(
    private readonly preferences: Preferences,
    private readonly onFailure: () => void,
  ) {
    super();
  }

  get current(): { language: Language; texts: Texts } {
    if (!this.#loaded) throw new Error('A view was shown before its texts were loaded.');
    return this.#loaded;
  }

  async open(): Promise<void> {
    this.preferences.subscribe(() => void this.#follow().catch(this.onFailure));
    await this.#follow();
  }

  async #follow(): Promise<void> {
    const { language } = this.preferences;
    if (language === this.#loaded?.language) return;
    const texts = await CATALOGUES[language]();
    if (this.#loaded && language !== this.preferences.language) return;
    this.#loaded = { language, texts };
    this.changed();
    if (language === 'de') this.#addPhrasebook().catch(this.onFailure);
  }

  async #addPhrasebook(): Promise<void> {
    const { phrasebook } = await import('../text/messages-de.ts');
    const { language, texts } = this.current;
    if (language !== 'de') return;
    const message = (english: string) => phrasebook.translate(english);
    this.#loaded = { language, texts: { ...texts, message } };
    this.changed();
  }
}
