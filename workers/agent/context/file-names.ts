import { baseName } from '../../contracts/files.ts';
import { fold, literally, oneLine, phraseOf, wordsOf } from '../text/words.ts';

const TEXT_EXTENSIONS = 'csv tsv txt md markdown log json html xml yaml yml ini'.split(' ');
const OTHER_EXTENSIONS =
  'pdf docx? xls[xm]? jsonl htm pptx? od[tsp] rtf zip png jpe?g svg py js sh'.split(' ');

/** Products whose names look like those of files. */
const PRODUCT = String.raw`(?:node|vue|next|nuxt|react|angular|express|three|d3)\.js`;

const FILE_NAME = new RegExp(
  `(?<![\\p{L}\\p{N}_.-])(?!${PRODUCT})[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]{0,100}\\.(?:${[...TEXT_EXTENSIONS, ...OTHER_EXTENSIONS].join('|')})(?![\\p{L}\\p{N}])`,
  'giu',
);

/** A fenced program, or one between backticks. */
export const CODE = /```[^]*?```|`[^`\n(]*\([^`\n]*`/g;

export interface FileMentions {
  /** Files that the text names in full. */
  named: string[];
  /** Failing that, files whose name it uses as a word. It may mean the file, or the thing. */
  hinted: string[];
  /** Words shaped like file names that no file has. */
  absent: string[];
  /** The text without the names. */
  rest: string;
}

function patternFor(name: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}_.-])${literally(name)}(?![\\p{L}\\p{N}])`, 'giu');
}

/** The text without those names, nor the word that leads up to each. */
export function withoutNames(text: string, names: string[]): string {
  const lead = String.raw`(?:\b(?:in|from|of|using|aus|von)\s+(?:(?:the|der) )?(?:(?:file|Datei) )?)?`;
  const patterns = [...names, ...names.map(baseName)].map(
    (name) => new RegExp(lead + patternFor(name).source, 'giu'),
  );
  return oneLine(patterns.reduce((rest, pattern) => rest.replace(pattern, ' '), text)) || text;
}

export function stemWords(file: string): string[] {
  return wordsOf(baseName(file).replace(/\.[^.]*$/, ''));
}

export function fileMentions(text: string, files: string[]): FileMentions {
  // What a program names is the program's to open or to write.
  let rest = text.normalize().replace(CODE, ' ');
  const spellingsOf = (file: string) => {
    const folders = file.split('/').slice(0, -1);
    // A ZIP was unpacked into a folder of its name.
    return [file, baseName(file), ...folders.map((folder) => `${folder}.zip`)];
  };
  const spoken = [...new Set(files.flatMap(spellingsOf))]
    .sort((a, b) => b.length - a.length)
    .filter((spelling) => {
      const before = rest;
      rest = rest.replace(patternFor(spelling), ' ');
      return rest !== before;
    });
  const spelled = files.filter((file) => spellingsOf(file).some((name) => spoken.includes(name)));
  const shaped = [...new Set(rest.match(FILE_NAME))];
  const alike = files.filter((file) => shaped.some((name) => fold(name) === fold(baseName(file))));
  const absent = shaped.filter(
    (name) => !alike.some((file) => fold(name) === fold(baseName(file))),
  );
  rest = rest.replace(FILE_NAME, ' ');
  const words = phraseOf(rest);
  const byStem = files.filter((file) => {
    const stem = stemWords(file).join(' ');
    return stem.length > 2 && words.includes(` ${stem} `);
  });
  const inFull = [...spelled, ...alike];
  return { named: inFull, hinted: inFull.length > 0 ? [] : byStem, absent, rest };
}
