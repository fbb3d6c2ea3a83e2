/** Steps that make source files. Such a file holds new code, and never the result of the step before. */
import type { Subtask } from '../../contracts/plan.ts';
import { fileMentions } from '../context/file-names.ts';
import { NONE } from '../decisions/decision.ts';
import { SAME, sourceAim, sourcePart } from '../decisions/source-aim.ts';
import { signaturesIn } from '../source/calls.ts';
import { isPage, isReadme, isScript, isTable } from '../source/languages.ts';
import { demandsOn } from '../source/page-trial.ts';
import type { Desk } from './draft.ts';
import { wishIn } from './formats.ts';
import type { Ask } from './inquiry.ts';

const namesIn = (text: string) => fileMentions(text, []).absent;
const isCode = (file: string) => isScript(file) || isPage(file);
const isSource = (file: string) => isCode(file) || isReadme(file);

export const isOnCode = (piece: string) =>
  namesIn(piece).some(isCode) || signaturesIn(piece).length > 0;

/** A page may as well be a report or a dashboard, unless the text gives its elements ids. */
const isProgramming = (piece: string) =>
  namesIn(piece).some(isScript) ||
  signaturesIn(piece).length > 0 ||
  demandsOn(piece).ids.length > 0;

/** "I want a.html" may say what the piece before has announced. "Save it as a.html" does not. */
const opensPage = (piece: string) =>
  namesIn(piece).some(isPage) && !wishIn(piece, [], new Set())?.isDestination;

export const addsFunction = (before: string, piece: string) =>
  signaturesIn(piece).some(({ name }) => !before.includes(`${name}(`));

/** Whether the piece names a source file or a function that the step so far does not. */
export const bringsInCode = (open: string, piece: string) =>
  addsFunction(open, piece) || namesIn(piece).some((it) => isSource(it) && !open.includes(it));

/** Whether one of the two has only the file, and the other only what is to be in it. */
function isInDoubt(last: string, piece: string): boolean {
  const [hasFile, bringsFile] = [last, piece].map((it) => namesIn(it).some(isSource));
  if (!hasFile) return namesIn(piece).some(isCode) && signaturesIn(piece).length === 0;
  return !bringsFile && signaturesIn(last).length === 0 && signaturesIn(piece).length > 0;
}

const isOnReadme = (piece: string) => namesIn(piece).some(isReadme);

/** Joins the pieces that are one file's, and has a README wait for the code that it tells of. */
export async function regrouped(
  pieces: string[],
  { ask, isTuned }: Pick<Desk, 'ask' | 'isTuned'>,
): Promise<string[]> {
  const steps: string[] = [];
  for (const piece of pieces) {
    const last = steps.at(-1) ?? '';
    const isOnProgram =
      [last, piece].some(isProgramming) || (steps.length === 1 && opensPage(piece));
    const isAsked = last !== '' && isOnProgram && (isTuned || isInDoubt(last, piece));
    const isPart = isAsked && (await ask(sourcePart(last, piece, isInDoubt(last, piece)))) === SAME;
    if (isPart) steps[steps.length - 1] = `${last.replace(/[.,;:]$/, '')}. ${piece}`;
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

/** `before` are the steps so far. A page may as well be a report, which the goal tells. */
export function makesSource(piece: string, before: Subtask[]): boolean {
  const file = namesIn(piece).find(isSource) ?? '';
  const isDescribable = ({ text, check }: Subtask) => isOnCode(text) || check === 'chart';
  return isScript(file) || (isReadme(file) && before.some(isDescribable));
}

/** Whether the table that the piece names is to hold what the functions of earlier steps give. */
export async function savesResults(piece: string, before: Subtask[], ask: Ask): Promise<boolean> {
  const texts = before.map(({ text }) => text).join('\n');
  const names = signaturesIn(texts).map(({ name }) => name);
  const isNew = (file: string) => isTable(file) && !texts.includes(file);
  if (names.length === 0 || !namesIn(piece).some(isNew)) return false;
  const atHand = [{ file: namesIn(texts).find(isScript) ?? '', names }];
  return (await ask(sourceAim(piece, atHand, [NONE, 'results']))) === 'results';
}
