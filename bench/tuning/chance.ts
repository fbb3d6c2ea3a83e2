import { base, de, en, Faker, generateMersenne32Randomizer } from '@faker-js/faker';
import type { Language } from '../../workers/contracts/answer.ts';
import { Unteachable } from './episode.ts';

/** All that is random in the data comes from one of these, so that a seed settles it. */
export class Chance {
  readonly fakers: Record<Language, Faker>;

  constructor(seed: number) {
    const randomizer = generateMersenne32Randomizer(seed);
    this.fakers = {
      en: new Faker({ locale: [en, base], randomizer }),
      de: new Faker({ locale: [de, en, base], randomizer }),
    };
  }

  is(share: number): boolean {
    return this.fakers.en.number.float() < share;
  }

  /** Both ends included. */
  whole(min: number, max: number): number {
    return this.fakers.en.number.int({ min, max });
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Unteachable('there is nothing to pick');
    return this.fakers.en.helpers.arrayElement(items);
  }

  shuffled<T>(items: readonly T[]): T[] {
    return this.fakers.en.helpers.shuffle(items);
  }

  some<T>(items: readonly T[], count: number): T[] {
    return this.fakers.en.helpers.arrayElements(items, Math.min(count, items.length));
  }

  language(): Language {
    return this.pick(['en', 'de']);
  }
}
