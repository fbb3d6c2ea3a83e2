/** Steps that make source files. Such a file holds new code, and never the result of the step before. */
import { fileMentions } from '../context/file-names.ts';
import { sentencesOf } from '../source/briefs.ts';
import { signaturesIn } from '../source/calls.ts';
import { isPage, isReadme, isScript } from '../source/languages.ts';
import { wishIn } from './formats.ts';

const namesIn = (text: string) => fileMentions(text, []).absent;
const isCode = (file: string) => isScript(file) || isPage(file);
const isSource = (file: string) => isCode(file) || isReadme(file);
const WHOLE =
  /^(?:app|application|anwendung|proje[ck]t|tool|module?|library|bibliothek|functions|funktionen)$/;

export const isOnCode = (piece: string) =>
  namesIn(piece).some(isCode) || signaturesIn(piece).length > 0;

export const addsFunction = (before: string, piece: string) =>
  signaturesIn(piece).some(({ name }) => !before.includes(`${name}(`));

/** Whether the piece names a source file or a function that the step so far does not. */
export const bringsInCode = (open: string, piece: string) =>
  addsFunction(open, piece) || namesIn(piece).some((it) => isSource(it) && !open.includes(it));

/** "Save it as a.js" only names the file for the code before it. */
function onlyNamesFile(piece: string): boolean {
  const wish = wishIn(piece, [], new Set());
  return isScript(wish?.file ?? '') && wish?.rest.length === 0 && wish.isDestination;
}

/** "Write a module a.py" and "Build a small app from b.csv" leave it to the next piece what that is. */
function announces(piece: string, next: string): boolean {
  const [first = ''] = sentencesOf(piece);
  const words =
    fileMentions(first, [])
      .rest.toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (signaturesIn(piece).length > 0 || !words.some((word) => WHOLE.test(word))) return false;
  if (!namesIn(piece).some(isCode)) return namesIn(next).some(isCode);
  return words.length < 12 && signaturesIn(next).length > 0 && !namesIn(next).some(isCode);
}

const isOnReadme = (piece: string) => namesIn(piece).some(isReadme);

/** Joins the pieces that are one file's, and has a README wait for the code that it tells of. */
export function regrouped(pieces: string[]): string[] {
  const steps: string[] = [];
  for (const piece of pieces) {
    const last = steps.at(-1);
    const isPart =
      last && ((onlyNamesFile(piece) && !namesIn(last).some(isCode)) || announces(last, piece));
    if (isPart) steps[steps.length - 1] = `${last.replace(/[.,;]$/, '')}. ${piece}`;
    else steps.push(piece);
  }
  const end = steps.findLastIndex((step) => isOnCode(step) && !isOnReadme(step)) + 1;
  const early = steps.slice(0, end);
  return [
    ...early.filter((it) => !isOnReadme(it)),
    ...early.filter(isOnReadme),
    ...steps.slice(end),
  ];
}

/** `before` are the texts of the steps so far. A page may as well be a report, which the goal tells. */
export function makesSource(piece: string, before: string[]): boolean {
  const file = namesIn(piece).find(isSource) ?? '';
  return (
    isScript(file) || (isReadme(file) && before.some((it) => isOnCode(it) || /dashboard/i.test(it)))
  );
}
