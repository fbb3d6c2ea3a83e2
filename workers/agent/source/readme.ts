/** What code can tell of a file for a README. */
import type { Language } from '../../contracts/answer.ts';
import { boardFrom } from '../artifacts/board.ts';
import type { Table } from '../tables/table.ts';
import { oneLine } from '../text/words.ts';
import { sentencesOf } from './briefs.ts';
import { definitionsIn, signatureOf } from './definitions.ts';
import { isPage, isTests, LANGUAGE_NAMES, languageOfFile } from './languages.ts';

export interface Described {
  file: string;
  /** Of a script or a page. */
  code: string;
  table: Table | undefined;
  /** The user's words for it. */
  requests: string[];
}

const WORDS = {
  en: {
    script: (language: string) => `A ${language} file.`,
    run: (file: string) => `To run it, add it to Loupe and say “Run ${file}”.`,
    command: (line: string) => `On your computer: ${line}.`,
    tests: 'These are the tests. They end in an error if a check fails.',
    checks: 'They check:',
    page: 'A page in a single file. Open it in a browser: it needs no network.',
    board: (rows: number) =>
      `It shows ${rows} rows in a table, their key figures, and these charts:`,
    controls:
      'The filters and the search field at the top narrow the rows, and the charts and figures follow. The button “Export CSV” saves the rows that are left.',
    table: (rows: number) => `A table of ${rows} rows.`,
    columns: 'Columns',
    asked: 'As requested',
  },
  de: {
    script: (language: string) => `Eine ${language}-Datei.`,
    run: (file: string) =>
      `Zum Ausführen füge die Datei in Loupe hinzu und sag „Führe ${file} aus“.`,
    command: (line: string) => `Auf deinem Rechner: ${line}.`,
    tests: 'Das sind die Tests. Schlägt eine Prüfung fehl, enden sie mit einem Fehler.',
    checks: 'Sie prüfen:',
    page: 'Eine Seite in einer einzigen Datei. Öffne sie im Browser: Sie braucht kein Netz.',
    board: (rows: number) =>
      `Sie zeigt ${rows} Zeilen als Tabelle, ihre Kennzahlen und diese Diagramme:`,
    controls:
      'Die Filter und das Suchfeld oben grenzen die Zeilen ein; Diagramme und Kennzahlen folgen. Der Knopf „CSV exportieren“ speichert die verbliebenen Zeilen.',
    table: (rows: number) => `Eine Tabelle mit ${rows} Zeilen.`,
    columns: 'Spalten',
    asked: 'Laut Auftrag',
  },
};

const COMMANDS = { javascript: 'node', python: 'python' };

/** Words from a file become no markup. */
const asCode = (text: string) => `\`${oneLine(text).replaceAll('`', "'")}\``;
const listOf = (items: string[]) => items.map((item) => `- ${item}`).join('\n');

const columnsOf = ({ columns }: Table, language: Language) =>
  `${WORDS[language].columns}: ${columns.map(({ name }) => asCode(name)).join(', ')}.`;

const askedIn = (requests: string[], language: Language) =>
  requests.map((request) => `${WORDS[language].asked}: ${oneLine(request)}`);

function onPage({ code, requests }: Described, language: Language): string[] {
  const words = WORDS[language];
  const json = /<script type="application\/json" id="board">([^<]*)/.exec(code)?.[1];
  if (!json) return [words.page, ...askedIn(requests, language)];
  const { table, figures } = boardFrom(json);
  const charts = figures.map(({ title }) => asCode(title));
  const content =
    charts.length > 0
      ? [words.board(table.rowCount), listOf(charts)]
      : [words.table(table.rowCount)];
  return [words.page, ...content, words.controls, columnsOf(table, language)];
}

function onFunctions({ code, requests }: Described, language: Language): string[] {
  const sentences = requests.flatMap(sentencesOf);
  const lines = definitionsIn(code).map((definition) => {
    const said = sentences.filter((it) => it.includes(`${definition.name}(`)).slice(0, 1);
    return [asCode(signatureOf(definition)), ...askedIn(said, language)].join('. ');
  });
  return lines.length > 0 ? [listOf(lines)] : askedIn(requests, language);
}

function onTests({ code }: Described, language: Language): string[] {
  const calls = [...code.matchAll(/^check\(("(?:[^"\\]|\\["\\])*")/gm)].map(([, call = '']) =>
    asCode(JSON.parse(call) as string),
  );
  return calls.length > 0 ? [WORDS[language].checks, listOf(calls)] : [];
}

function paragraphsOn(described: Described, language: Language): string[] {
  const { file, code, table } = described;
  const [words, tongue] = [WORDS[language], languageOfFile(file)];
  if (isPage(file)) return onPage(described, language);
  if (!tongue) return table ? [words.table(table.rowCount), columnsOf(table, language)] : [];
  const needsLoupe = /\bread_?t(?:able|ext)\(/i.test(code);
  const command = needsLoupe ? [] : [words.command(asCode(`${COMMANDS[tongue]} ${file}`))];
  const content = isTests(file)
    ? [words.tests, ...onTests(described, language)]
    : [words.script(LANGUAGE_NAMES[tongue]), ...onFunctions(described, language)];
  return [...content, [words.run(file), ...command].join(' ')];
}

export const readmeOn = (files: Described[], language: Language) =>
  [
    '# README',
    ...files.flatMap((it) => [`## ${asCode(it.file)}`, ...paragraphsOn(it, language)]),
  ].join('\n\n');
