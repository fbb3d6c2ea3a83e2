import { fold, wordsOf } from '../text/words.ts';
import { READERS } from '../workspace/readers/readers.ts';

export const TEXT_EXTENSIONS = READERS.flatMap((reader) => reader.extensions);
const OTHER_EXTENSIONS = 'pdf docx? xlsx? pptx? od[tsp] rtf zip png jpe?g svg py sh'.split(' ');

const FILE_NAME = new RegExp(
  `(?<![\\p{L}\\p{N}_.-])[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]{0,100}\\.(?:${[...TEXT_EXTENSIONS, ...OTHER_EXTENSIONS].join('|')})(?![\\p{L}\\p{N}])`,
  'giu',
);

export function isTextFileName(name: string): boolean {
  return TEXT_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}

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
  const escaped = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{N}_.-])${escaped}(?![\\p{L}\\p{N}])`, 'giu');
}

export function stemWords(file: string): string[] {
  return wordsOf(file.replace(/\.[^.]*$/, ''));
}

export function fileMentions(text: string, files: string[]): FileMentions {
  let rest = text.normalize();
  const spelled = [...files]
    .sort((a, b) => b.length - a.length)
    .filter((file) => {
      const before = rest;
      rest = rest.replace(patternFor(file), ' ');
      return rest !== before;
    });
  const shaped = [...new Set(rest.match(FILE_NAME))];
  const alike = files.filter((file) => shaped.some((name) => fold(name) === fold(file)));
  const absent = shaped.filter((name) => !alike.some((file) => fold(name) === fold(file)));
  rest = rest.replace(FILE_NAME, ' ');
  const words = ` ${wordsOf(rest).join(' ')} `;
  const byStem = files.filter((file) => {
    const stem = stemWords(file).join(' ');
    return stem.length > 2 && words.includes(` ${stem} `);
  });
  const inFull = [...spelled, ...alike];
  return { named: inFull, hinted: inFull.length > 0 ? [] : byStem, absent, rest };
}
