/**
 * Makers of the demands that scenarios have in common. `what` words the demand for the user.
 * A file's `name` is its whole name, its ending from the dot on, or '' for any. `|` separates several.
 */
import { holds, isNamed, type Content } from '../checks/content.ts';
import { has, LONGEST_QUOTE, states, type Fact, type Term } from '../checks/facts.ts';
import { open, type Opened } from '../checks/opened.ts';
import type { Delivery, Demand } from './scenario.ts';

/** As an answer shows a row, or as a CSV file has it. */
const TABLE_LINE = /\||\t|\p{L}[,;]\S/u;
const HEAD_AND_ONE_ROW = 2;

/** What an answer tells of lone values: nothing in a table of several rows, or in a long text. */
function gistOf(answer: string): string {
  const lines = answer.split('\n').filter((line) => !/^[\s|:-]*$/.test(line));
  const prose = lines.filter((line) => !TABLE_LINE.test(line));
  const gist = (lines.length - prose.length > HEAD_AND_ONE_ROW ? prose : lines).join('\n');
  return gist.length > LONGEST_QUOTE ? '' : gist;
}

const namesAny = (lines: string[], terms: Term[]) => terms.some((term) => states(lines, [term]));

const areExactly = (lines: string[], rows: Fact[], others: Term[]) =>
  rows.every((row) => states(lines, row)) && !namesAny(lines, others);

/** One short answer tells the value, or all of several, and names none of its `rivals`. */
export function told(what: string, value: Term | Term[], rivals: Term[] = []): Demand {
  const tells = (gist: string) =>
    [value].flat().every((term) => has(gist, term)) && !namesAny([gist], rivals);
  return { what, isMet: ({ said }) => said.map(gistOf).some(tells) };
}

/** One answer of any length has a line for each of `rows`, and names none of the `others`. */
export function listed(what: string, rows: Fact[], others: Term[] = []): Demand {
  return {
    what,
    isMet: ({ said }) => said.some((answer) => areExactly(answer.split('\n'), rows, others)),
  };
}

/** The delivered files of that name, as a reader sees them. */
export function openAll({ files }: Delivery, name: string): Promise<Opened[]> {
  const named = Object.entries(files).filter(([file]) => isNamed(file, name));
  return Promise.all(named.map(([file, bytes]) => open(file, bytes)));
}

/** A file of that name passes the test. */
function fileThat(what: string, name: string, test: (file: Opened) => boolean): Demand {
  return { what, isMet: async (delivery) => (await openAll(delivery, name)).some(test) };
}

/** One file holds all of this: facts, a chart, and nothing that was to be left out. */
export const filed = (what: string, name: string, content: Content) =>
  fileThat(what, name, (file) => holds(file, content));

/** One file has a line for each of `rows`, and names none of the `others`. */
export const exactRows = (what: string, name: string, rows: Fact[], others: Term[]) =>
  fileThat(what, name, ({ lines }) => areExactly(lines, rows, others));

/** A chart shows each name with its figure. */
export const charted = (what: string, name: string, figures: Fact[]) =>
  filed(what, name, { chart: figures });

/** A file has each of the words, anywhere. */
export const worded = (what: string, name: string, words: Term[]) =>
  filed(what, name, { facts: words.map((word) => [word]) });

/** For a request that leaves open how something is handed over. */
export function anyOf(what: string, ...demands: Demand[]): Demand {
  return {
    what,
    async isMet(delivery, rig) {
      for (const demand of demands) if (await demand.isMet(delivery, rig)) return true;
      return false;
    },
  };
}
