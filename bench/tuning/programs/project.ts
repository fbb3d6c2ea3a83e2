/** What the orders of one made-up request share: its languages, its files and its table. */
import type { Commission } from '../../../workers/agent/decisions/commission.ts';
import type { AtHand, Aim } from '../../../workers/agent/decisions/source-aim.ts';
import { ENDINGS, LANGUAGE_NAMES } from '../../../workers/agent/source/languages.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import type { ProgramLanguage } from '../../../workers/contracts/sandbox.ts';
import type { Chance } from '../chance.ts';
import { inLanguage, listIn, type Block } from '../material.ts';
import { fileName } from '../sheet.ts';
import type { Stage } from '../stage.ts';
import { Draw } from './phrases.ts';

/** A request for code, as a model meets it, and the right reply. */
export interface Order {
  commission: Commission;
  code: string;
  aim: Aim;
  atHand: AtHand[];
}

type Table = Commission['tables'][number];

const FIGURES = /^(?:int|decimal|money)/;
const typeOf = (spec: string) =>
  FIGURES.test(spec) || /^(?:rank|year)/.test(spec)
    ? 'number'
    : /^date/.test(spec)
      ? 'date'
      : 'text';

const specsOf = (domain: Block, kind: RegExp) =>
  domain.lines('col').filter(([, , , spec = '']) => kind.test(spec));

const fitting = new WeakMap<Block[], Block[]>();

/** A table with two figures and a group, and the slots that name its parts. */
function tableFrom(domains: Block[], language: Language, chance: Chance) {
  const fits = (it: Block) => specsOf(it, FIGURES).length > 1 && specsOf(it, /^kinds/).length > 0;
  if (!fitting.has(domains)) fitting.set(domains, domains.filter(fits));
  const domain = chance.pick(fitting.get(domains) ?? []);
  const isLower = chance.is(0.55);
  const columns = chance.shuffled(domain.lines('col')).map(([, en, de, spec = '']) => {
    const heading = chance.pick(listIn(inLanguage(chance.is(0.2) ? 'en' : language, [en, de])));
    return { name: isLower ? heading.toLowerCase() : heading, type: typeOf(spec), spec };
  });
  const [first, second] = columns.filter(({ spec }) => FIGURES.test(spec));
  const group = columns.find(({ spec }) => spec.startsWith('kinds'));
  const label = columns.find((it) => it !== group && it.type === 'text') ?? group;
  const shown = columns.filter(
    (it) => [first, second, group, label].includes(it) || chance.is(0.2),
  );
  const names = shown.map(({ name }) => name);
  const cell = chance.pick(listIn(group?.spec.replace('kinds ', ''))).split('=');
  const table: Table = {
    name: fileName(inLanguage(language, domain.head), 'csv', chance),
    columns: shown,
  };
  const slots = {
    ...{ File: table.name, Num: first?.name ?? '', Num2: second?.name ?? '' },
    ...{ Cat: group?.name ?? '', Label: label?.name ?? '', Cell: inLanguage(language, cell) },
    Which: /^[A-Za-z]+$/.test(group?.name ?? '') ? `${group?.name.toLowerCase()}_name` : 'wanted',
    Columns: `${names.slice(0, -1).join(', ')} ${inLanguage(language, ['and', 'und'])} ${names.at(-1)}`,
  };
  return { table, slots };
}

export class Project {
  readonly chance: Chance;
  readonly language: Language;
  readonly tongue: ProgramLanguage;
  readonly source: string;
  #table: ReturnType<typeof tableFrom> | undefined;

  constructor(readonly stage: Stage) {
    this.chance = stage.chance;
    this.language = this.chance.language();
    this.tongue = this.chance.pick(['python', 'javascript']);
    this.source = this.file(ENDINGS[this.tongue]);
  }

  get table(): Table {
    return this.#drawnTable().table;
  }

  file(ending: string): string {
    for (;;) {
      const file = `${new Draw(this.language, this.tongue, this.chance).codeOf('Stem')}.${ending}`;
      if (file !== this.source) return file;
    }
  }

  draw(tongue = this.tongue): Draw {
    return new Draw(this.language, tongue, this.chance).set({
      Source: this.source,
      Tongue: LANGUAGE_NAMES[tongue],
    });
  }

  /** Its code reads the table by name, or from the file that a parameter names. */
  drawOnTable(isByName: boolean): Draw {
    const { slots } = this.#drawnTable();
    const draw = this.draw().set(slots);
    draw.codeOf('Path');
    return draw.set({ Rows: `read_table(${isByName ? `"${slots.File}"` : '§Path§'})` });
  }

  /** The facts stand before the request, or came before an earlier step. Some evidence is of no use. */
  commission(
    product: Commission['product'],
    text: string,
    facts: string[],
    more: Partial<Commission> = {},
  ): Commission {
    const { chance } = this;
    const isApart = chance.is(0.6);
    const isIdle = chance.is(facts.length === 0 ? 0.25 : 0.1);
    const idle = isIdle ? this.draw().sentence(chance.pick(['known', 'rising'])).facts : [];
    const stop = /[.?!]$/.test(text) || chance.is(0.4) ? '' : '.';
    return {
      ...{
        product,
        defined: [],
        background: isApart ? chance.shuffled([...facts, ...idle]) : idle,
      },
      request: [...(isApart ? [] : facts), text + stop].join(' '),
      tables: chance.is(0.08) ? [this.table] : [],
      results: chance.is(0.15) ? [this.result()] : [],
      ...more,
    };
  }

  result(): string {
    const { chance } = this;
    return String(chance.whole(11, 10 ** chance.whole(2, 5)) / (chance.is(0.2) ? 4 : 1));
  }

  #drawnTable() {
    return (this.#table ??= tableFrom(this.stage.material.tables, this.language, this.chance));
  }
}
