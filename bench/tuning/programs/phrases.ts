/** Draws a request and its code together, from the phrases in material/programs/. Its README gives the format. */
import type { Language } from '../../../workers/contracts/answer.ts';
import type { ProgramLanguage } from '../../../workers/contracts/sandbox.ts';
import type { Chance } from '../chance.ts';
import { blocksIn } from '../material.ts';
import { hastily } from '../sloppy.ts';

export interface Phrase {
  /** Its wordings for the places in a sentence. The first is the usual one. */
  forms: string[];
  code: string;
}

/** The slots that stand for a function's parameters, in the order of a signature. */
const PARAMETERS = ['Path', 'Items', 'Words', 'Text', 'N', 'M', 'Key', 'Which', 'Char'];
const RANGES: Partial<Record<string, [min: number, max: number]>> = {
  ...{ a: [2, 48], b: [2, 14], c: [20, 980], p: [3, 35], k: [2, 6] },
  ...{ lo: [7, 40], hi: [45, 240] },
};
const SPELT_OUT = {
  en: ['two', 'three', 'four', 'five', 'six'],
  de: ['zwei', 'drei', 'vier', 'fünf', 'sechs'],
};
const SLOT = /\{([A-Za-z]+\d?)(?:\.(\w))?(?:([#@])(\w+))?\}/g;
const OWN_PARAMETERS = /^\(([\w/]+(?:, [\w/]+)*)\) /;
const ASIDE = /«([^»]*)»/g;

let kinds: Map<string, string[][]> | undefined;

const linesOf = (kind: string) =>
  (kinds ??= new Map(blocksIn('programs').map((it) => [it.head[0] ?? '', it.lines('say')]))).get(
    kind,
  );

/** What stands between « and », and the rest. */
export function parted(text: string): [asides: string[], rest: string] {
  const asides = [...text.matchAll(ASIDE)].map(([, aside = '']) => aside);
  return [[...new Set(asides)], text.replace(ASIDE, '')];
}

/** Moves a German verb to its mark, and mends the spaces that empty options have left. */
export const tidied = (text: string) =>
  text
    .replace(/\^([^‹]*?) ?‹([^›]*)›/, ' $2$1')
    .replace(/[‹›^]/g, '')
    .replace(/ +/g, ' ')
    .replace(/,? ?([,.;:?!])(?= |$)/g, '$1')
    .replace(/[ ,]+$/, '')
    .trim();

/** One function, script or page. A slot with a capital has one value in all of it. */
export class Draw {
  readonly #shared = new Map<string, Phrase>();
  #ownParameters: string[] = [];

  constructor(
    readonly language: Language,
    readonly tongue: ProgramLanguage,
    readonly chance: Chance,
  ) {}

  set(slots: Record<string, Phrase | string>): this {
    for (const [name, it] of Object.entries(slots))
      this.#shared.set(name, typeof it === 'string' ? { forms: [it], code: it } : it);
    return this;
  }

  has(name: string): boolean {
    return this.#shared.has(name);
  }

  /** The value of a slot with a capital. */
  slot(name: string): Phrase {
    return this.#slot(name, new Map());
  }

  codeOf(name: string): string {
    return this.named(this.slot(name).code);
  }

  /** The code with the names of its parameters in it. */
  named(code: string): string {
    return code.replace(/§(\w+)§/g, (_, name: string) => this.#shared.get(name)?.forms[0] ?? '');
  }

  /** Each with the slot that it came from. */
  parametersOf(code: string): { slot: string; name: string }[] {
    if (this.#ownParameters.length > 0)
      return this.#ownParameters.map((name) => ({ slot: 'N', name }));
    const slots = PARAMETERS.filter((slot) => code.includes(`§${slot}§`));
    return slots.map((slot) => ({ slot, name: this.codeOf(slot) }));
  }

  phrase(kind: string): Phrase {
    const { chance, language, tongue } = this;
    const fields = chance.pick(linesOf(kind) ?? []);
    const [only = '', de, python = '', javascript = python] = fields;
    const text = this.#settled(language === 'de' && de !== undefined ? de : only);
    const given = de === undefined ? text : tongue === 'python' ? python : javascript;
    const [list = '', options] = OWN_PARAMETERS.exec(given) ?? [];
    const turn = chance.whole(0, 5);
    const own = options?.split(', ').map((it) => it.split('/')[turn % it.split('/').length] ?? '');
    if (own) this.#ownParameters = own;
    const locals = new Map<string, Phrase>();
    const filled = (pattern: string, isCode: boolean) =>
      pattern
        .replace(/\$(\d)/g, (_, at: string) => own?.[Number(at) - 1] ?? '')
        .replace(SLOT, (...[, name, form, mark, argument]: string[]) => {
          const { forms, code } = this.#slot(name ?? '', locals);
          const said = form === 'c' ? this.named(code) : (forms[Number(form ?? 0)] ?? forms[0]);
          const value = (isCode && form === undefined ? code : said) ?? '';
          if (argument === undefined) return value;
          const stands = linesOf(argument) ? this.codeOf(argument) : argument;
          if (mark === '@') return value.replaceAll('§N§', stands);
          return value.replaceAll('#', isCode && argument === 'N' ? '§N§' : stands);
        });
    // A slip in a name or between quotation marks would not be in the code.
    const isHasty = de !== undefined && !/["$#]|\{\w+\.c/.test(text) && text.length > 30;
    const typed = isHasty && chance.is(0.12) ? hastily(text, chance) : text;
    const code = /^<[\w/]+>$/.test(given) ? this.#settled(given) : given.slice(list.length);
    return { forms: typed.split(' ~ ').map((it) => filled(it, false)), code: filled(code, true) };
  }

  /** A whole sentence, and the facts that it rests on. */
  sentence(kind: string): { text: string; facts: string[]; code: string } {
    const { forms, code } = this.phrase(kind);
    const [facts, rest] = parted(forms[0] ?? '');
    return { text: tidied(rest), facts: facts.map(tidied), code };
  }

  #settled(wording: string): string {
    return wording.replace(/<([^<>]*\/[^<>]*)>/g, (_, options: string) =>
      this.chance.pick(options.split('/')),
    );
  }

  #slot(name: string, locals: Map<string, Phrase>): Phrase {
    const known = /^[A-Z]/.test(name) ? this.#shared : locals;
    const kind = linesOf(name) ? name : name.replace(/\d$/, '');
    let phrase = known.get(name);
    while (!phrase) {
      const drawn = this.#figure(kind.toLowerCase()) ?? this.phrase(kind);
      const isTaken =
        drawn.code !== '#' && [...locals.values()].some((it) => it.code === drawn.code);
      if (!isTaken || known !== locals || name === kind) known.set(name, (phrase = drawn));
    }
    return PARAMETERS.includes(name) ? { ...phrase, code: `§${name}§` } : phrase;
  }

  #figure(kind: string): Phrase | undefined {
    const { chance, language } = this;
    if (kind === 'd') {
      const code = `${chance.whole(0, 19)}.${chance.pick([5, 5, 25, 75, 2, 8, 35, 9, 6])}`;
      return { code, forms: [language === 'de' && chance.is(0.7) ? code.replace('.', ',') : code] };
    }
    const range = RANGES[kind];
    if (!range) return undefined;
    const whole = chance.whole(...range);
    const value = kind === 'c' && chance.is(0.5) ? whole - (whole % 10) : whole;
    const word = kind === 'k' && chance.is(0.4) ? SPELT_OUT[language][value - 2] : undefined;
    return { code: String(value), forms: [word ?? String(value)] };
  }
}
