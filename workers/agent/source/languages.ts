/** The kinds of source file, by their names. */
import { baseName, extensionOf } from '../../contracts/files.ts';
import type { ProgramLanguage } from '../../contracts/sandbox.ts';

/** By a file's ending, or a code fence's label. */
export const LANGUAGES: Partial<Record<string, ProgramLanguage>> = {
  py: 'python',
  python: 'python',
  python3: 'python',
  js: 'javascript',
  mjs: 'javascript',
  javascript: 'javascript',
};
export const LANGUAGE_NAMES = { javascript: 'JavaScript', python: 'Python' };
export const ENDINGS = { javascript: 'js', python: 'py' };

export const languageOfFile = (file: string) => LANGUAGES[extensionOf(file)];
export const stemOf = (file: string) => baseName(file).replace(/\.[^.]*$/, '');

export const isScript = (file: string) => languageOfFile(file) !== undefined;
export const isPage = (file: string) => /\.html?$/i.test(file);
export const isTable = (file: string) => extensionOf(file) === 'csv';
export const isTests = (file: string) =>
  isScript(file) && /(?:^|[._-])(?:tests?|spec)(?:$|[._-])/i.test(stemOf(file));
export const isReadme = (file: string) =>
  /^(?:readme|liesmich|docs?|doku|do[ck]umentation)\.(?:md|txt)$/i.test(baseName(file));

export function languageNamedIn(text: string): ProgramLanguage | undefined {
  const [name = ''] = /\b(?:python|javascript|js)\b/i.exec(text.replace(/\.js\b/g, '')) ?? [];
  return LANGUAGES[name.toLowerCase()];
}
