/** The things that a research request asks for, each with its demand and its part of the solution. */
import type { Content } from '../../checks/content.ts';
import type { Fact, Term } from '../../checks/facts.ts';
import { charted, exactRows, filed, listed, told } from '../demands.ts';
import type { Demand } from '../scenario.ts';
import { csvFile, docxFile, htmlFile, svgFile, tableText, xlsxFile } from '../solutions.ts';
import { money, type Translate } from './locale.ts';

export type Want = { demand: Demand } & (
  | { in: 'chat'; answer: string; lone: number[] }
  | { in: 'file'; name: string; make: () => Uint8Array | Promise<Uint8Array> }
);

/** A value, and the sentence of a document that gives it. */
export interface Written<Value extends Term> {
  value: Value;
  sentence: string;
}

export const written = <Value extends Term>(value: Value, word: (value: Value) => string) => ({
  value,
  sentence: word(value),
});

export class Wants {
  constructor(private readonly t: Translate) {}

  /** For the text of a demand. */
  spell(facts: Fact[]): string {
    const spelled = (term: Term) => {
      if (typeof term === 'string') return term.replace(/\|.*/, '');
      return Number.isInteger(term) ? String(term) : money(this.t, term);
    };
    return facts.map((fact) => fact.map(spelled).join(' ')).join('; ');
  }

  figure(label: string, value: number): Want {
    const what = `${label}: ${this.spell([[value]])}`;
    return { in: 'chat', demand: told(what, value), answer: what, lone: [value] };
  }

  quote(label: string, { value, sentence }: Written<Term>, among: Term[] = []): Want {
    const rivals = among.filter((it) => it !== value);
    const demand = told(`${label}: ${this.spell([[value]])}`, value, rivals);
    const lone = typeof value === 'number' ? [value] : [];
    return { in: 'chat', demand, answer: sentence, lone };
  }

  /** The first of the names, and none of the rest. */
  winner(label: string, [first = '', ...rest]: string[]): Want {
    const what = `${label}: ${first}`;
    return { in: 'chat', demand: told(what, first, rest), answer: what, lone: [] };
  }

  list(label: string, rows: Fact[], others: Term[] = []): Want {
    const demand = listed(`${label}: ${this.spell(rows)}`, rows, others);
    const answer = `${label} (${rows.length}):\n${tableText(rows)}`;
    return { in: 'chat', demand, answer, lone: [] };
  }

  table(name: string, rows: Fact[], others: Term[] = []): Want {
    const what = `${name} ${this.t('has the rows', 'hat die Zeilen')}: ${this.spell(rows)}`;
    const make = () => (name.endsWith('.xlsx') ? xlsxFile : csvFile)(rows);
    return { in: 'file', demand: exactRows(what, name, rows, others), name, make };
  }

  chart(name: string, figures: Fact[]): Want {
    const what = `${name} ${this.t('is a chart of', 'ist ein Diagramm von')}: ${this.spell(figures)}`;
    const make = () => svgFile(figures);
    return { in: 'file', demand: charted(what, name, figures), name, make };
  }

  report(name: string, content: Required<Pick<Content, 'facts' | 'chart'>>): Want {
    const { facts, chart } = content;
    const drawing = `${this.t('and a chart of', 'und ein Diagramm von')}: ${this.spell(chart)}`;
    const what = `${name} ${this.t('holds', 'enthält')}: ${this.spell(facts)}, ${drawing}`;
    const make = () => (name.endsWith('.docx') ? docxFile : htmlFile)(facts, { chart });
    return { in: 'file', demand: filed(what, name, content), name, make };
  }
}
