/** The one form in which a tuned model is asked for code of any kind. */
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import type { Decision, Prompt } from './decision.ts';

export const SOURCE_CODE = 'source-code';

const MOST_COLUMNS = 12;

export type Product =
  | { kind: 'page' }
  /** `call` prints what defined functions give. `rows` leaves a table in the variable of that name. */
  | { kind: 'script' | 'call' | 'rows'; language: ProgramLanguage }
  | { kind: 'function'; language: ProgramLanguage; signature: string };

export interface Commission {
  product: Product;
  request: string;
  /** Facts that the user stated before asking for any code. */
  background: string[];
  tables: { name: string; columns: { name: string; type: string }[] }[];
  /** The functions that the code may call, each as its signature and the user's words on it. */
  defined: string[];
  /** What earlier steps gave. */
  results: string[];
  /** The request before, which this one may point at. */
  before?: string | undefined;
  /** The code that is to be changed. */
  old?: string | undefined;
}

function nameOf(product: Product): string {
  if (product.kind === 'page') return product.kind;
  const name = `${product.language} ${product.kind}`;
  return product.kind === 'function' ? `${name} ${product.signature}` : name;
}

/** The items of a list become sentences. */
const inOneLine = (text: string) =>
  text.replace(
    /([.:;,!?]?)\s*\n\s*(?:(?:\d+[.)]|[-*•])\s+)?/g,
    (_, stop: string) => `${stop || '.'} `,
  );

function promptFor(commission: Commission): Prompt {
  const { product, request, background, tables, defined, results, before, old } = commission;
  const columnsOf = ({ columns }: Commission['tables'][number]) =>
    columns.slice(0, MOST_COLUMNS).map(({ name, type }) => `${JSON.stringify(name)} ${type}`);
  return {
    evidence: [
      ...(background.length > 0 ? [`Given: ${background.join(' ')}`] : []),
      ...tables.map((table) => `Table ${table.name}: ${columnsOf(table).join(', ')}`),
      ...defined.map((duty) => `Defined: ${duty}`),
      ...results.map((value) => `Result: ${value}`),
      ...(before ? [`Before: ${before}`] : []),
    ],
    task: `${old ? `Now:\n${old}\n` : ''}Request: ${inOneLine(request.trim())}\nWrite: ${nameOf(product)}`,
  };
}

/** Gives the decision its tuned form, whose replies `parse` reads. */
export const commissioned = (
  decision: Decision,
  commission: Commission,
  parse = decision.parse.bind(decision),
): Decision => ({
  ...decision,
  form: SOURCE_CODE,
  whenTuned: () => ({ ...decision, form: SOURCE_CODE, prompt: promptFor(commission), parse }),
});
