/** From a request to a plan, by one small question after another. A simple request meets none of them. */
import { Fault } from '../../contracts/failure.ts';
import type { Plan } from '../../contracts/plan.ts';
import { survey } from '../context/situation.ts';
import { strength } from '../context/table-leads.ts';
import { amountTerms } from '../decisions/amount-terms.ts';
import { goal } from '../decisions/goal.ts';
import { split, STEP } from '../decisions/split.ts';
import { toolsFor } from '../tools/tools.ts';
import { announcedIn } from './announced.ts';
import {
  isClause,
  isFurtherFigure,
  isQuestion,
  isStatement,
  namesChart,
  namesProduct,
} from './clauses.ts';
import { CHECK_OF, Draft, toolIn, type Desk } from './draft.ts';
import { carriesText } from '../writing/pasted.ts';
import { wishIn } from './formats.ts';
import { lackingCategory } from './groundwork.ts';
import { ahead, type Ask } from './inquiry.ts';
import { jointsOf, type Jointed } from './joints.ts';
import { bringsInCode, isOnCode, regrouped } from './source-steps.ts';

const surveyOf = (text: string, { request, snapshot }: Desk) =>
  survey({ ...request, text }, snapshot);

const wishOf = (text: string, { snapshot }: Desk) =>
  wishIn(
    text,
    snapshot.files.map(({ file }) => file),
    snapshot.own,
  );

/** Whether the text is one job on a list of categories or fields. */
async function isOnList(text: string, desk: Desk): Promise<boolean> {
  const situation = surveyOf(text, desk);
  const decision = goal(situation, toolsFor(situation.hasBridge));
  return CHECK_OF[await desk.ask(ahead(decision, toolIn))] === 'table';
}

/** Whether the piece at that position asks for something of its own. `open` is the step so far. */
async function asks({ pieces, joints }: Jointed, at: number, open: string, desk: Desk, ask: Ask) {
  const [piece = '', before, after] = [pieces[at], joints[at - 1], joints[at]];
  if (before && isOnCode(open)) {
    if (bringsInCode(open, piece) && !before.isLoose) return true;
    // An item of a list may only describe the code before it further.
    if (before.isNumbered && !wishOf(piece, desk)?.file)
      return (
        !isStatement(piece) && (await ask(split(piece, `${open.replace(/\.$/, '')}. `))) === STEP
      );
  }
  if (before?.isNumbered) return true;
  if (piece.endsWith(':') || isStatement(piece)) return false;
  const lead = open + (before?.gap ?? '');
  if (!before) {
    // A sentence that goes on is taken to ask. One that ends may be a greeting, or background.
    const goesOn = !/[.!\n]/.test(after?.gap ?? '') && /\S \S+ \S/.test(piece);
    if (after?.isNumbered || goesOn) return true;
    const isOnFiles = surveyOf(piece, desk).tables.some((table) => strength(table) > 0);
    return (await ask(split(piece, '', isOnFiles || isClause(piece)))) === STEP;
  }
  const isFigure = isFurtherFigure(open, piece);
  if (
    before.isLoose &&
    !isFigure &&
    !isClause(piece) &&
    !namesChart(piece) &&
    (await isOnList(lead + piece, desk))
  )
    return false;
  const isLikely =
    isClause(piece) ||
    isFigure ||
    namesProduct(piece) ||
    (!before.isLoose && (/\p{L}/u.test(before.gap) || piece.endsWith('?')));
  return (await ask(split(piece, lead, isLikely))) === STEP;
}

/**
 * Whether the words name nothing that the step could need: no file, figure, column, cell or recipe. A
 * step that names its own file needs no hint at one.
 */
function isBackground(text: string, step: string, desk: Desk): boolean {
  const situation = surveyOf(text, desk);
  const { named, tables } = situation;
  const hinted = surveyOf(step, desk).named.length > 0 ? [] : situation.hinted;
  const { lists, items } = amountTerms(situation);
  return (
    !/\d/.test(text) &&
    !wishOf(text, desk) &&
    !namesChart(text) &&
    named.length + hinted.length + items.length === 0 &&
    tables.every((table) => strength(table) === 0) &&
    lists.every(({ isSpoken }) => !isSpoken)
  );
}

/**
 * A piece that asks for nothing stays with the step before it or, at the start, with the first. Mere
 * background before a numbered list would only mislead that step, and is left out.
 */
async function stepsIn(jointed: Jointed, desk: Desk, ask: Ask): Promise<string[]> {
  const steps: string[] = [];
  let [open, isAsking] = ['', false];
  for (const [at, piece] of jointed.pieces.entries()) {
    const isOrder = await asks(jointed, at, open, desk, ask);
    if (isOrder && isAsking) steps.push(open);
    const joint = jointed.joints[at - 1];
    const isFresh = isOrder && (isAsking || (joint?.isNumbered && isBackground(open, piece, desk)));
    open = isFresh ? piece : open + (joint?.gap ?? '') + piece;
    isAsking ||= isOrder;
  }
  return regrouped([...steps, open], desk);
}

/** The items of a numbered list as they stand, without what leads up to it. Null for prose. */
function listedIn({ pieces, joints }: Jointed, request: string): string[] | null {
  const items = /^\s*1[.)]\s/.test(request) ? pieces.slice(0, 1) : [];
  for (const [at, { gap, isNumbered }] of joints.entries()) {
    const piece = pieces[at + 1] ?? '';
    if (isNumbered) items.push(piece);
    else if (items.length > 0) items.push((items.pop() ?? '') + gap + piece);
  }
  return items.length > 1 ? items : null;
}

/** One job whose result goes into a file that the request names needs no plan. */
function isSimple(pieces: string[], desk: Desk): boolean {
  const [first = '', second, third] = pieces;
  if (third !== undefined) return false;
  const [own, next] = [first, second].map((text) =>
    text === undefined ? null : wishOf(text, desk),
  );
  if (second !== undefined && (next?.file === undefined || next.rest.length > 0 || own?.isPlain))
    return false;
  if (isOnCode(first)) return true;
  // "As an Excel file" is a step of its own, in which Loupe names the file.
  if (own?.isPlain && own.file === undefined && own.extension !== '' && !isQuestion(first))
    return false;
  if (!/[ck]ategor/i.test(first)) return true;
  return lackingCategory(surveyOf(first, desk), desk.request.text) === null;
}

/** Null where the request is one step. */
export async function makePlan(desk: Desk, mostSteps: number): Promise<Plan | null> {
  const { text } = desk.request;
  const names = desk.snapshot.files.map(({ file }) => file);
  if (carriesText(text, names)) return null;
  const jointed = jointsOf(text, desk.isTuned);
  if (isSimple(jointed.pieces, desk)) return null;
  if (jointed.pieces.length > mostSteps * 3) return null;
  let pieces = jointed.joints.length > 0 ? await stepsIn(jointed, desk, desk.ask) : jointed.pieces;
  if (isSimple(pieces, desk)) return null;
  if (desk.askPlanner !== desk.ask && pieces.length > 1)
    pieces = await stepsIn(jointed, desk, desk.askPlanner);
  if (pieces.length > mostSteps) pieces = listedIn(jointed, text) ?? pieces;
  if (pieces.length > mostSteps) {
    throw new Fault(
      'step-limit',
      `The request has ${pieces.length} steps, and the limit is ${mostSteps}. Ask for them in parts.`,
    );
  }
  const draft = new Draft({ understood: text, subtasks: [], decisions: [], open: [] }, 1, desk);
  const announced = pieces.slice(1).some(isOnCode) ? null : announcedIn(pieces, desk.snapshot);
  if (announced) await draft.addInto(announced);
  for (const piece of announced?.others ?? pieces) await draft.add(piece);
  return draft.plan;
}
