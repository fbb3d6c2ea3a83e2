/** Whether a file is the one that was asked for, and holds what it should. */
import { draws, has, sharesOut, states, type Fact } from './facts.ts';
import type { Opened } from './opened.ts';

export interface Content {
  facts?: Fact[];
  /** A chart shows these names with these figures. */
  chart?: Fact[];
  /** Rows that a condition leaves out. */
  without?: string[];
  /** Where the request names no categories: a chart and its figures group these amounts in any way. */
  grouped?: number[];
}

export function holds({ lines, charts, pictures }: Opened, content: Content): boolean {
  const { facts = [], chart, without = [], grouped } = content;
  const shows = (test: (labels: string[]) => boolean, areFiguresThere: boolean) =>
    charts.some(test) || (charts.length === 0 && pictures > 0 && areFiguresThere);
  const areStated = (some: Fact[]) => some.every((fact) => states(lines, fact));
  return (
    areStated(facts) &&
    !without.some((name) => lines.some((line) => has(line, name))) &&
    (!chart || shows((labels) => draws(labels, chart), areStated(chart))) &&
    (!grouped || shows((labels) => sharesOut(labels, grouped), sharesOut(lines, grouped)))
  );
}

/** `names` is a file's whole name, its ending from the dot on, or '' for any. `|` separates several. */
export const isNamed = (file: string, names: string) =>
  names
    .toLowerCase()
    .split('|')
    .some((name) =>
      /^(\.|$)/.test(name) ? file.toLowerCase().endsWith(name) : file.toLowerCase() === name,
    );
