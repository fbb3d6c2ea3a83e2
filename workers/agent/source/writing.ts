/** The moves that make a source file: new code, a change, tests, a README. */
import type { Situation } from '../context/situation.ts';
import { sourceCode, type Assignment } from '../decisions/source-code.ts';
import { testCalls } from '../decisions/source-use.ts';
import type { Move } from '../loop/next-move.ts';
import type { Progress } from '../loop/progress.ts';
import { librariesIn } from './aims.ts';
import { briefsIn, shareOf } from './briefs.ts';
import { signaturesIn } from './calls.ts';
import { definitionsIn, namesIn, signatureOf } from './definitions.ts';
import { isPage, isReadme, isScript, languageOfFile } from './languages.ts';
import type { Script } from './loading.ts';
import { madeIn, requestsFor, scriptNamed, speaksOf, type CodeAtHand, type Page } from './made.ts';
import { isRetry } from './surroundings.ts';

export interface State {
  progress: Progress;
  situation: Situation;
  atHand: CodeAtHand;
  isSmall: boolean;
}

/** Code has filled the call, so the model could not mend it. */
export function settled(tool: string, input: object, { setbacks }: Progress): Move {
  const message = setbacks.at(-1)?.feedback;
  return message === undefined
    ? { kind: 'call', tool, input }
    : { kind: 'fail', failure: { code: 'bad-input', message } };
}

export const isFirstTry = ({ progress, situation }: State) =>
  progress.setbacks.length === 0 && !isRetry(situation);

type Order = Pick<Assignment, 'file' | 'kind' | 'brief' | 'extends' | 'old'>;

function asking(order: Order, state: State): Move {
  const { progress, situation, atHand, isSmall } = state;
  // Small base weights that have run in circles would do so again.
  const last = progress.setbacks.at(-1);
  if (isSmall && last?.cause === 'cut-off' && !progress.wasTuned) {
    const message = 'The model did not get to the end of the code. Ask for a smaller part.';
    return { kind: 'fail', failure: { code: 'unusable-replies', message } };
  }
  const { request } = situation;
  const language = languageOfFile(order.file) ?? 'javascript';
  const isSpokenOf = ({ file, code }: Script) =>
    request.includes(file) || namesIn(code).some((name) => speaksOf(request, name));
  // A script may rest on what the steps before it have defined, and not say so.
  const isInSight = order.kind === 'script' && situation.plan !== null;
  const beside = librariesIn(atHand)
    .filter((it) => it.language === language && it.file !== order.file && it.code !== order.old)
    .filter((it) => isInSight || isSpokenOf(it));
  const assignment: Assignment = {
    ...order,
    beside,
    isSmall,
    isFirstTry: isFirstTry(state),
    mayDoubt: (reply) => progress.setbacks.length < 2 && !progress.replies.includes(reply),
  };
  return { kind: 'ask', decision: sourceCode(situation, assignment) };
}

/** Functions are written one at a time. Null when the file has them all. */
export function writing(file: string, kind: Assignment['kind'], state: State): Move | null {
  const { situation, progress } = state;
  const { written, stage } = progress;
  const files = situation.absent.filter((it) => isScript(it) || isPage(it));
  const text = files.includes(file) ? shareOf(situation.request, file, files) : situation.request;
  const before = kind === 'function' ? scriptNamed(file, situation) : null;
  const briefs = kind === 'function' ? briefsIn(text, namesIn(before?.code ?? '')) : [{ text }];
  // A name that was taken has become another.
  const name = written.findLast((it) => it.requested === file)?.file ?? file;
  const done = written.filter((it) => it.requested === file || it.file === name).length;
  const [brief, language] = [briefs[done], languageOfFile(file)];
  if (!brief) return null;
  const body = stage.kind === 'answered' ? stage.answer.body : null;
  const soFar = done > 0 && language && body?.kind === 'text' ? body.text : null;
  const script = language && soFar !== null ? { file: name, language, code: soFar } : before;
  return asking({ file: name, kind, brief, extends: script }, state);
}

/** Where the request is on one function, only that is written anew. */
export function changing(subject: Script | Page, file: string, state: State): Move {
  const { request: text } = state.situation;
  const { code } = subject;
  if (!('language' in subject))
    return asking({ file, kind: 'page', brief: { text }, extends: null, old: code }, state);
  const definitions = definitionsIn(code);
  const spoken = definitions.filter(({ name }) => speaksOf(text, name));
  const isLibrary = definitions.map((it) => it.code).join('\n\n') === code.trim();
  const [meant, other] = spoken.length === 0 && isLibrary ? definitions : spoken;
  if (!meant || other || file !== subject.file)
    return asking({ file, kind: 'script', brief: { text }, extends: null, old: code }, state);
  const given = signaturesIn(text).find(({ name, inside }) => name === meant.name && inside);
  const signature = given ?? signaturesIn(`function ${signatureOf(meant)}`)[0];
  const brief = { text, signature };
  return asking({ file, kind: 'function', brief, extends: subject, old: meant.code }, state);
}

export function testing(file: string, state: State): Move | null {
  const { progress, situation, atHand, isSmall } = state;
  const { named, files, request } = situation;
  const script = librariesIn(atHand).find(({ language }) => language === languageOfFile(file));
  const isOnTable = files.some(({ kind, name }) => kind === 'table' && named.includes(name));
  if (!script || (isOnTable && !named.includes(script.file))) return writing(file, 'script', state);
  if (!isSmall && progress.setbacks.length === 0) {
    const text = `${request} (${script.file})`;
    const order: Order = { file, kind: 'script', brief: { text }, extends: null };
    return asking(order, { ...state, situation: { ...situation, request: text } });
  }
  if (progress.calls.some(({ tool }) => tool === 'tests'))
    return settled('tests', { file, subject: script.file }, progress);
  const requests = [...requestsFor(script.file, situation), request];
  return { kind: 'ask', decision: testCalls(script, file, requests) };
}

/** Null where there is no code or page to describe. The README is then a text like any other. */
export function describing(file: string, { progress, situation }: State): Move | null {
  const { named, history } = situation;
  const made = [...madeIn(history), ...progress.written].map((it) => it.file);
  const files = [...new Set([...made, ...named])].filter((it) => !isReadme(it));
  if (!files.some((it) => isScript(it) || isPage(it))) return null;
  const about = files.map((it) => ({ file: it, requests: requestsFor(it, situation) }));
  return settled('readme', { file, about }, progress);
}
