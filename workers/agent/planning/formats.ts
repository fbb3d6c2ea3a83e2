/** Signs that a piece of a request wants a file. The model says what is to go into it. */
import type { Language } from '../../contracts/answer.ts';
import { fileMentions } from '../context/file-names.ts';
import { fold, isCommon, wordsOf } from '../text/words.ts';

/** The first that matches counts, so "HTML report" is a page. */
const FORMATS: [extension: string, words: string][] = [
  ['zip', 'zip'],
  ['docx', '(?<!\\ba )word|word(?=[ -](?:file|doc|report))|docx'],
  ['xlsx', 'excel|xlsx|spreadsheet|workbook|arbeitsmappe'],
  ['csv', 'csv'],
  ['html', 'html|web ?page|webseite'],
  ['md', 'markdown|md'],
  ['json', 'json'],
  ['png', 'png'],
  ['svg', 'svg'],
  ['txt', 'txt|text ?file|textdatei'],
  ['pdf', 'pdf'],
];
const KIND = '(?:datei|dokument|bericht|report|tabelle|mappe|seite|archiv|format|bild|grafik)';
/** "As CSV", "into one short report" and "a ZIP" want a file. "In the Excel file" speaks of one. */
const LEAD = String.raw`(?<=\b(?:as|als|to|into|in|nach|(?:an?|one|eine?[mnr]?)(?: [\p{L}-]+)?)[ -]\.?)`;
/** It looks back only from where the words stand, as that is slow. */
const patternOf = (words: string) => new RegExp(`(?=${words})${LEAD}(?:${words})${KIND}?\\b`, 'iu');
const PATTERNS = FORMATS.map(([extension, words]) => [extension, patternOf(words)] as const);
const REPORT = patternOf('report|document|bericht|dokument');
const PICTURE = patternOf('image|picture|bild');
const SAVING =
  /\b(?:save|export|store|download)\s+(?:it|them|em|that|this|these|those|the|both|all|everything|as|to|in)\b|^(?:save|export)\b|\b(?:(?:ab)?speicher|exportier)(?:e|n|en)?\b/i;

/** Words about files and saving, which say nothing of what is to be worked out. */
const PACKAGING = new Set(
  wordsOf(`save export store download put write pack bundle combine collect place send give make create produce turn dump stick throw add include
    want need like file files result results table list total totals figures numbers answer answers data rows output
    everything together single new named called name format finally thanks copy whole lot findings doc page report document one please too bericht dokument
    pack packe packen schreib schreibe schreiben leg lege legen ablegen gib geben ausgeben erstell erstelle erstellen mach
    fass fasse zusammenfassen steck stecke bring brauche hätte gern gerne bitte danke datei dateien ergebnis ergebnisse
    tabelle liste summe summen zahlen antwort daten zeilen beides alles ganze zusammen namens namen draus daraus rein`),
);

export interface Wish {
  /** The name that the piece gives, if it does. */
  file?: string;
  /** Its type. '' where the piece leaves that open. */
  extension: string;
  /** Whether it names a type or a file, or speaks of saving. "A report" alone may be a dashboard. */
  isPlain: boolean;
  /** Whether the name follows a word such as "as" or "into", or the piece speaks of saving. */
  isDestination: boolean;
  /** The piece's other words, folded. */
  rest: string[];
}

/** `made` are the files that Loupe made. */
export function wishIn(piece: string, names: string[], made: Set<string>): Wish | null {
  const { named, absent, rest: text } = fileMentions(piece, names);
  const isSaving = SAVING.test(text);
  const file =
    absent.at(-1) ??
    named.findLast(
      (name) =>
        made.has(name) ||
        (isSaving && /\b(as|als|to|unter)\s*$/i.test(piece.slice(0, piece.lastIndexOf(name)))),
    );
  const format = PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];
  const loose = REPORT.test(text) ? 'docx' : PICTURE.test(text) && isSaving ? 'png' : undefined;
  if (file === undefined && format === undefined && loose === undefined && !isSaving) return null;
  const patterns = [...PATTERNS.map(([, pattern]) => pattern), REPORT, PICTURE, SAVING];
  const bare = patterns.reduce((now, it) => now.replace(new RegExp(it, 'gi'), ' '), text);
  return {
    ...(file !== undefined && { file }),
    extension: file?.split('.').at(-1)?.toLowerCase() ?? format ?? loose ?? '',
    isPlain: file !== undefined || format !== undefined || isSaving,
    isDestination:
      isSaving ||
      /\b(?:as|als|to|into|in|nach|unter|called|named|namens)\s*$/i.test(
        piece.slice(0, piece.lastIndexOf(file ?? '')),
      ),
    rest: wordsOf(bare).filter((word) => !isCommon(word) && !PACKAGING.has(fold(word))),
  };
}

const STEMS = {
  report: { en: 'report', de: 'bericht' },
  chart: { en: 'chart', de: 'diagramm' },
  result: { en: 'result', de: 'ergebnis' },
};

export function nameFor(wish: Wish, what: keyof typeof STEMS, language: Language): string {
  const usual = { report: 'docx', chart: 'svg', result: 'xlsx' }[what];
  const extension = wish.extension || usual;
  const stem = STEMS[extension === 'docx' ? 'report' : what][language];
  return wish.file ?? `${stem}.${extension}`;
}
