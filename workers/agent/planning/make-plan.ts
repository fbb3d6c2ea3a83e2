/** From a request to a plan, by one small question after another. A simple request meets none of them. */
import { Fault } from '../../contracts/failure.ts';
import type { Plan } from '../../contracts/plan.ts';
import { survey } from '../context/situation.ts';
import { split, STEP } from '../decisions/split.ts';
import { Draft, type Desk } from './draft.ts';
import { wishIn } from './formats.ts';
import { lackingCategory } from './groundwork.ts';
import type { Ask } from './inquiry.ts';
import { isStatement, jointsOf, type Jointed } from './joints.ts';

/** A piece that asks for nothing stays with the step before it or, at the start, with the first. */
async function stepsIn({ pieces, joints }: Jointed, ask: Ask): Promise<string[]> {
  const steps: string[] = [];
  let [open, isAsking] = ['', false];
  for (const [at, piece] of pieces.entries()) {
    const { gap = '', isNumbered = false } = joints[at - 1] ?? {};
    const next = joints[at];
    // A sentence that goes on is taken to ask. One that ends may be a greeting, or background.
    const isSettled =
      at === 0 && !isStatement(piece) && !/[.!:\n]/.test(piece.slice(-1) + next?.gap) && /\S+ \S+ \S/.test(piece);
    const isFirstItem = at === 0 && next?.isNumbered && !piece.endsWith(':');
    const asks =
      isNumbered ||
      isSettled ||
      isFirstItem === true ||
      (!piece.endsWith(':') && !isStatement(piece) && (await ask(split(piece, open + gap))) === STEP);
    if (asks && isAsking) steps.push(open);
    open = asks && isAsking ? piece : open + gap + piece;
    isAsking ||= asks;
  }
  return [...steps, open];
}

/** One job whose result goes into a file that the request names needs no plan. */
function isSimple(pieces: string[], { request, snapshot }: Desk): boolean {
  const [first = '', second, third] = pieces;
  if (third !== undefined) return false;
  const names = snapshot.files.map(({ file }) => file);
  const wish = second === undefined ? null : wishIn(second, names, snapshot.own);
  if (second !== undefined && (wish?.file === undefined || wish.rest.length > 0)) return false;
  if (second !== undefined && wishIn(first, names, snapshot.own)?.isPlain) return false;
  if (!/[ck]ategor/i.test(first)) return true;
  return lackingCategory(survey({ ...request, text: first }, snapshot), request.text) === null;
}

/** Null where the request is one step. */
export async function makePlan(desk: Desk, mostSteps: number): Promise<Plan | null> {
  const { text } = desk.request;
  const jointed = jointsOf(text);
  if (isSimple(jointed.pieces, desk)) return null;
  if (jointed.pieces.length > mostSteps * 3) return null;
  let pieces = jointed.joints.length > 0 ? await stepsIn(jointed, desk.ask) : jointed.pieces;
  if (isSimple(pieces, desk)) return null;
  if (desk.askPlanner !== desk.ask && pieces.length > 1)
    pieces = await stepsIn(jointed, desk.askPlanner);
  if (pieces.length > mostSteps) {
    throw new Fault(
      'step-limit',
      `The request has ${pieces.length} steps, and the limit is ${mostSteps}. Ask for them in parts.`,
    );
  }
  const draft = new Draft({ understood: text, subtasks: [], decisions: [], open: [] }, 1, desk);
  for (const piece of pieces) await draft.add(piece);
  return draft.plan;
}
