import type { Language } from '../../contracts/answer.ts';
import { counted, type Wording } from '../text/language.ts';
import { isPeriod, periodInWords } from './periods.ts';
import type { Condition, Query } from './query-schema.ts';
import { columnNamed, type Table } from './table.ts';

type Phrase = (column: string, by: string) => string;

const sums: Wording<[string]> = {
  en: (column) => (column ? `the two sums of “${column}”` : 'the two counts of rows'),
  de: (column) => (column ? `der beiden Summen von „${column}“` : 'der beiden Zeilenzahlen'),
};

const OPERATIONS: Record<Language, Record<Query['operation'], Phrase>> = {
  en: {
    rows: () => 'Took the rows',
    get: (column) => `Looked up “${column}”`,
    count: () => 'Counted the rows',
    distinct: (column) => `Counted the different values of “${column}”`,
    commonest: (column) => `Took the most common value of “${column}”`,
    rarest: (column) => `Took the least common value of “${column}”`,
    exists: () => 'Looked for a row',
    sum: (column) => `Added up “${column}”`,
    average: (column) => `Averaged “${column}”`,
    min: (column) => `Took the smallest value of “${column}”`,
    max: (column) => `Took the largest value of “${column}”`,
    highest: (column, by) => `Took “${column}” from the row with the highest “${by}”`,
    lowest: (column, by) => `Took “${column}” from the row with the lowest “${by}”`,
    first: (column) => `Took “${column}” from the first row`,
    last: (column) => `Took “${column}” from the last row`,
    next: (column) => `Took “${column}” from the row after the one`,
    previous: (column) => `Took “${column}” from the row before the one`,
    range: (column) => `Took the smallest “${column}” from the largest`,
    share: (column) => `Took the share of ${column ? `“${column}”` : 'the rows'}`,
    difference: (column) => `Took the difference of ${sums.en(column)}`,
    more: (column) => `Took the larger of ${sums.en(column)}`,
    less: (column) => `Took the smaller of ${sums.en(column)}`,
  },
  de: {
    rows: () => 'Zeilen ausgewählt',
    get: (column) => `„${column}“ nachgeschlagen`,
    count: () => 'Zeilen gezählt',
    distinct: (column) => `Verschiedene Werte von „${column}“ gezählt`,
    commonest: (column) => `Häufigsten Wert von „${column}“ bestimmt`,
    rarest: (column) => `Seltensten Wert von „${column}“ bestimmt`,
    exists: () => 'Nach einer Zeile gesucht',
    sum: (column) => `„${column}“ summiert`,
    average: (column) => `Mittelwert von „${column}“ berechnet`,
    min: (column) => `Kleinsten Wert von „${column}“ bestimmt`,
    max: (column) => `Größten Wert von „${column}“ bestimmt`,
    highest: (column, by) => `„${column}“ aus der Zeile mit dem höchsten Wert in „${by}“ genommen`,
    lowest: (column, by) =>
      `„${column}“ aus der Zeile mit dem niedrigsten Wert in „${by}“ genommen`,
    first: (column) => `„${column}“ aus der ersten Zeile genommen`,
    last: (column) => `„${column}“ aus der letzten Zeile genommen`,
    next: (column) => `„${column}“ aus der Zeile nach der genommen`,
    previous: (column) => `„${column}“ aus der Zeile vor der genommen`,
    range: (column) => `Kleinsten vom größten Wert in „${column}“ abgezogen`,
    share: (column) => `Anteil an ${column ? `„${column}“` : 'den Zeilen'} berechnet`,
    difference: (column) => `Differenz ${sums.de(column)} berechnet`,
    more: (column) => `Die größere ${sums.de(column)} bestimmt`,
    less: (column) => `Die kleinere ${sums.de(column)} bestimmt`,
  },
};

const RELATIONS: Record<Language, Record<Condition['is'], string>> = {
  en: {
    '=': 'is',
    '!=': 'is not',
    '>': 'is above',
    '>=': 'is at least',
    '<': 'is below',
    '<=': 'is at most',
    contains: 'contains',
    lacks: 'does not contain',
    in: 'is',
    empty: 'is empty',
    filled: 'is not empty',
    above: 'is listed before',
    below: 'is listed after',
  },
  de: {
    '=': 'ist',
    '!=': 'ist nicht',
    '>': 'liegt über',
    '>=': 'ist mindestens',
    '<': 'liegt unter',
    '<=': 'ist höchstens',
    contains: 'enthält',
    lacks: 'enthält nicht',
    in: 'ist',
    empty: 'ist leer',
    filled: 'ist nicht leer',
    above: 'steht vor',
    below: 'steht nach',
  },
};

const DATE_RELATIONS: Record<Language, Partial<Record<Condition['is'], string>>> = {
  en: {
    in: 'is in',
    '>': 'is after',
    '>=': 'is not before',
    '<': 'is before',
    '<=': 'is not after',
  },
  de: {
    in: 'liegt in',
    '>': 'liegt nach',
    '>=': 'liegt nicht vor',
    '<': 'liegt vor',
    '<=': 'liegt nicht nach',
  },
};

function arrangement({ operation, by, group, per, order, limit }: Query, language: Language) {
  const isDown = order === 'descending';
  const sortedBy = operation === 'rows' ? by : undefined;
  const phrases = {
    en: [
      group && ` for each ${per ? `${per} of ` : ''}“${group}”`,
      order && `, ${isDown ? 'highest' : 'lowest'} ${sortedBy ? `“${sortedBy}” ` : ''}first`,
      limit && `, keeping the first ${limit} and any tie`,
    ],
    de: [
      group &&
        ` je ${per ? `${{ month: 'Monat', quarter: 'Quartal', year: 'Jahr' }[per]} von ` : ''}„${group}“`,
      order && `, ${isDown ? 'absteigend' : 'aufsteigend'}${sortedBy ? ` nach „${sortedBy}“` : ''}`,
      limit && `, begrenzt auf ${limit} samt Gleichstand`,
    ],
  };
  return phrases[language].filter(Boolean).join('');
}

export const valueInWords = ({ is, value }: Condition, language: Language) =>
  is === 'in' && isPeriod(value) ? periodInWords(value, language) : value;

const PERIOD = { en: 'the period', de: 'dem Zeitraum' };
const THAT_OF = { en: 'that of', de: 'dem Wert von' };

function conditionInWords({ column, is, value, of }: Condition, table: Table, language: Language) {
  const isDated = columnNamed(table, column).type === 'date' && /^(in|[<>]=?)$/.test(is);
  const relation = (isDated && DATE_RELATIONS[language][is]) || RELATIONS[language][is];
  const name = language === 'de' ? `„${column}“` : `“${column}”`;
  if (of !== undefined) {
    return `${name} ${language === 'de' && is === '=' ? 'gleicht' : relation} ${THAT_OF[language]} ${value}`;
  }
  if (isDated && value.includes('/')) {
    const lead = `${relation} ${PERIOD[language]}`.replace('in dem', 'im');
    return `${name} ${lead} ${periodInWords(value, language)}`;
  }
  return `${name} ${relation} ${isDated ? periodInWords(value, language) : value}`.trimEnd();
}

const AS_OF: Wording<[string, string]> = {
  en: (said, day) =>
    ` Counted from today, “${said}” has no rows, so it is counted from the table's latest date, ${day}.`,
  de: (said, day) =>
    ` Von heute aus gerechnet gibt es zu „${said}“ keine Zeilen; gerechnet wurde deshalb vom letzten Datum der Tabelle aus, dem ${day}.`,
};

function standIns({ where = [], between = [] }: Query, language: Language): string {
  const sentences = [...where, ...between].flatMap(({ said = '', asOf }) =>
    asOf ? AS_OF[language](said, periodInWords(asOf, language)) : [],
  );
  return [...new Set(sentences)].join('');
}

/** The query in plain words, so that a misunderstanding shows at a glance. */
export function explain(query: Query, used: number, table: Table, language: Language): string {
  const total = table.rowCount;
  const action =
    OPERATIONS[language][query.operation](query.column ?? '', query.by ?? '') +
    arrangement(query, language);
  const conditions = (query.where ?? []).map((term) => conditionInWords(term, table, language));
  if (language === 'de') {
    const where = conditions.join(query.match === 'any' ? ' oder ' : ' und ');
    const rows = `${used} von ${counted(total, 'Zeile', 'Zeilen')}`;
    return `${action}${where && `, wo gilt: ${where}`} (${rows} in ${query.file}).${standIns(query, language)}`;
  }
  const where = conditions.join(query.match === 'any' ? ' or ' : ' and ');
  const rows = `${used} of ${counted(total, 'row', 'rows')}`;
  return `${action}${where && ` where ${where}`} (${rows} in ${query.file}).${standIns(query, language)}`;
}
