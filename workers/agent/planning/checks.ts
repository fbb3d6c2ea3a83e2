/** What code holds a step's result to. Nothing that a model says can pass one. */
import type { Answer, Language } from '../../contracts/answer.ts';
import type { Artifact } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import type { Check } from '../../contracts/plan.ts';
import { chartOf } from '../artifacts/charts/chart.ts';
import type { Material } from '../artifacts/material.ts';
import { counted, type Wording } from '../text/language.ts';

const SEEN = {
  answer: { en: 'It gave a result.', de: 'Es liegt ein Ergebnis vor.' },
  table: {
    en: (rows) => `The table has ${counted(rows, 'row', 'rows')}.`,
    de: (rows) => `Die Tabelle hat ${counted(rows, 'Zeile', 'Zeilen')}.`,
  } satisfies Wording<[number]>,
  chart: {
    en: (values) => `The chart shows ${counted(values, 'value', 'values')}.`,
    de: (values) => `Das Diagramm zeigt ${counted(values, 'Wert', 'Werte')}.`,
  } satisfies Wording<[number]>,
  file: {
    en: (files) => `Read back and compared: ${files}.`,
    de: (files) => `Erneut gelesen und verglichen: ${files}.`,
  } satisfies Wording<[string]>,
};

const MISSING: Record<Check, Record<Language, string>> = {
  answer: { en: 'Loupe has no tool for this.', de: 'Dafür hat Loupe kein Werkzeug.' },
  table: { en: 'It gave no table.', de: 'Es entstand keine Tabelle.' },
  chart: { en: 'It gave no chart.', de: 'Es entstand kein Diagramm.' },
  file: { en: 'It wrote no file.', de: 'Es entstand keine Datei.' },
};

export interface Yield {
  answer: Answer;
  material: Material | null;
  /** They have been read back. */
  written: Artifact[];
  /** It has only shown an earlier result again, and was not asked to. */
  isIdle: boolean;
}

/** A passage that shares no word with the question is shown as a guess, which is no result. */
const hasResult = ({ value, body }: Answer) =>
  value === null ? body !== null : body?.kind !== 'passages';

function seenIn(check: Check, { answer, material, written, isIdle }: Yield, language: Language) {
  switch (check) {
    case 'answer':
      return ((hasResult(answer) && !isIdle) || written.length > 0) && SEEN.answer[language];
    case 'table':
      return !!material?.table?.rowCount && SEEN.table[language](material.table.rowCount);
    case 'chart': {
      const { rows, figures = [] } = material?.charts ?? {};
      const points = rows ? figures.flatMap((it) => chartOf(rows, it, language).points) : [];
      return points.length > 0 && SEEN.chart[language](points.length);
    }
    case 'file':
      return written.length > 0 && SEEN.file[language](written.map(({ file }) => file).join(', '));
  }
}

/** Says what was looked at, or throws what is missing. */
export function checked(check: Check, given: Yield, language: Language): string {
  const seen = seenIn(check, given, language);
  if (seen) return seen;
  const { answer } = given;
  // "The files do not say", or a limit in Loupe's own words, is the better reason.
  if (!hasResult(answer) && (answer.grounded || answer.wants))
    throw new Fault('not-found', answer.text);
  throw new Fault(check === 'answer' ? 'no-tool' : 'check-failed', MISSING[check][language]);
}
