/** Where source files enter the control flow of a task. */
import type { Situation } from '../context/situation.ts';
import { blocksIn } from '../decisions/code-reply.ts';
import { sourceCode } from '../decisions/source-code.ts';
import { PRINT, sourceUse, testCalls } from '../decisions/source-use.ts';
import { quotedSpans } from '../decisions/spans.ts';
import type { Move } from '../loop/next-move.ts';
import type { Progress } from '../loop/progress.ts';
import { isQuestion } from '../planning/clauses.ts';
import { wishIn } from '../planning/formats.ts';
import { canWrite } from '../writing/capable.ts';
import { briefsIn } from './briefs.ts';
import { literalCallsIn, signaturesIn, type Call } from './calls.ts';
import { namesIn } from './definitions.ts';
import {
  ENDINGS,
  isPage,
  isReadme,
  isScript,
  isTests,
  languageNamedIn,
  languageOfFile,
  stemOf,
} from './languages.ts';
import { spelt, type Script } from './loading.ts';
import { madeIn, scriptNamed, scriptsAtHand, type Made } from './made.ts';

const TOOLS = ['source', 'tests', 'readme'];
const SPEAKS_OF_TESTS = /\b(?:unit-?)?tests\b/i;
const RUNNING = /\b(?:run|execute|start|output|führe?|starte?|laufen|ausführen|ausgabe)\b/i;
const CHANGING = /\b(?:change|fix|correct|rewrite|should|must|ändere?|korrigiere?|soll|muss)\b/i;

interface State {
  progress: Progress;
  situation: Situation;
  isSmall: boolean;
}

const inputOf = ({ call }: Made) => Object(call.input) as { file?: string; request?: string };

/** The user's words for each time that the file was written. */
const requestsFor = (file: string, { history }: Situation) =>
  madeIn(history).flatMap((it) => (it.file === file ? (inputOf(it).request ?? []) : []));

/** Code has filled the call, so the model could not mend it. */
function settled(tool: string, input: object, { setbacks }: Progress): Move {
  const message = setbacks.at(-1)?.feedback;
  return message === undefined
    ? { kind: 'call', tool, input }
    : { kind: 'fail', failure: { code: 'bad-input', message } };
}

/** Whether the request says nothing but that something is to go into a file. */
function isBare(request: string): boolean {
  const unquoted = quotedSpans(request).reduce((rest, span) => rest.replace(span, ''), request);
  const { rest = [] } = wishIn(unquoted, [], new Set()) ?? {};
  return rest.every((word) => /^(?:code|program+|s[ck]ript|text|says?|content)$/.test(word));
}

/** The code that is only to be saved: the user's own, or the program that ran last. */
function givenCode(file: string, { request, history }: Situation): string | undefined {
  if (!isBare(request.replace(/```[^]*```/, ''))) return undefined;
  const ran = history.flatMap(({ payload }) =>
    payload.type === 'tool.called' && payload.tool === 'code' ? (payload.input as Script) : [],
  );
  const last = ran.findLast(({ language }) => language === languageOfFile(file));
  return blocksIn(request)[0]?.code ?? quotedSpans(request).find((it) => it !== file) ?? last?.code;
}

/** Functions are written one at a time. Null when the file has them all. */
function writing(
  file: string,
  { progress, situation, isSmall }: State,
  beside: Script[] = [],
): Move | null {
  const { written, stage, setbacks, replies } = progress;
  const before = scriptNamed(file, situation);
  const briefs =
    isPage(file) || beside.length > 0
      ? [{ text: situation.request, signatures: [] }]
      : briefsIn(situation.request, namesIn(before?.code ?? ''));
  const done = written.filter((it) => it.requested === file || it.file === file);
  // A name that was taken has become another.
  const name = done.at(-1)?.file ?? file;
  const brief = briefs[written.filter((it) => it.requested === file || it.file === name).length];
  if (!brief) return null;
  const [language, body] = [
    languageOfFile(file),
    stage.kind === 'answered' ? stage.answer.body : null,
  ];
  const soFar = done.length > 0 &&
    language &&
    body?.kind === 'text' && { file: name, language, code: body.text };
  const mayDoubt = (reply: string) => setbacks.length < 2 && !replies.includes(reply);
  const assignment = { file: name, brief, extends: soFar || before, beside, isSmall, mayDoubt };
  return { kind: 'ask', decision: sourceCode(situation, assignment) };
}

function testing(file: string, state: State): Move | null {
  const { progress, situation, isSmall } = state;
  const { named, files, request } = situation;
  const script = scriptsAtHand(situation).find(
    (it) =>
      !isTests(it.file) && it.language === languageOfFile(file) && namesIn(it.code).length > 0,
  );
  const tables = files.filter(({ kind }) => kind === 'table').map(({ name }) => name);
  const namedTable = tables.find((it) => named.includes(it));
  const isOnScript = script && (named.includes(script.file) || !namedTable);
  if (isOnScript && !isSmall && progress.setbacks.length === 0)
    return writing(file, state, [script]);
  if (isOnScript && !progress.calls.some(({ tool }) => tool === 'tests')) {
    const requests = [...requestsFor(script.file, situation), request];
    return { kind: 'ask', decision: testCalls(script, file, requests) };
  }
  return isOnScript
    ? settled('tests', { file, subject: script.file }, progress)
    : writing(file, state);
}

/** Null where there is no code or page to describe. The README is then a text like any other. */
function describing(file: string, { progress, situation }: State): Move | null {
  const { named, history } = situation;
  const made = [...madeIn(history), ...progress.written].map((it) => it.file);
  const files = [...new Set([...made, ...named])].filter((it) => !isReadme(it));
  if (!files.some((it) => isScript(it) || isPage(it))) return null;
  const about = files.map((it) => ({ file: it, requests: requestsFor(it, situation) }));
  return settled('readme', { file, about }, progress);
}

function making(file: string, state: State): Move | null {
  if (isReadme(file)) return describing(file, state);
  const code = isScript(file) ? givenCode(file, state.situation) : undefined;
  if (code !== undefined) return settled('source', { file, code }, state.progress);
  return isTests(file) ? testing(file, state) : writing(file, state);
}

/** The script that a request without a new file is about. */
function scriptMeant(situation: Situation): Script | undefined {
  const { request, named, plan, earlier } = situation;
  const language = languageNamedIn(request);
  const scripts = scriptsAtHand(situation).filter((it) => !language || it.language === language);
  const isSpokenOf = ({ file, code }: Script) =>
    named.includes(file) ||
    (isTests(file)
      ? SPEAKS_OF_TESTS.test(request)
      : namesIn(code).some((it) => new RegExp(`\\b${it}\\b`).test(request)));
  const lastTask = earlier.slice(
    earlier.findLastIndex(({ payload }) => payload.type === 'task.started'),
  );
  const isRecent = ({ file }: Script) =>
    !isTests(file) && (plan !== null || madeIn(lastTask).some((it) => it.file === file));
  return scripts.find(isSpokenOf) ?? (language ? undefined : scripts.find(isRecent));
}

/** Gives a function by its signature, and does not merely speak of one that is there. */
function functionAsked({ request, handed }: Situation, script: Script | undefined) {
  const names = namesIn(script?.code ?? '');
  const given = signaturesIn(
    request.replace(/```[^]*?```|`[^`]*`/g, (code) =>
      /^`\w+\([\w, ]*\)`$/.test(code) ? code : '',
    ),
  );
  const isNew = ({ name, inside }: Call) =>
    !names.includes(name) && (script ? inside !== '' : /fun[ck]tion/i.test(request));
  const isChanged = ({ name, inside }: Call) =>
    names.includes(name) && inside !== '' && handed.length === 0 && CHANGING.test(request);
  return given.find((it) => isNew(it) || isChanged(it));
}

/** Runs the script, or its functions. Null where the request is for a program of its own. */
function using(script: Script, { progress, situation, isSmall }: State): Move | null {
  const { request, subject, handed, named } = situation;
  const { file, language, code } = script;
  const names = isTests(file) ? [] : namesIn(code);
  const calls = literalCallsIn(request, names);
  if (calls.length > 0) {
    const use = calls.map(({ text }) => `${PRINT[language]}(${spelt(text, language)})`).join('\n');
    return settled('code', { language, code: use, uses: file }, progress);
  }
  const hasArguments = handed.length > 0 || /\d|["„]/.test(subject);
  if (names.length > 0 && hasArguments)
    return { kind: 'ask', decision: sourceUse(situation, script, isSmall) };
  const isToRun = named.length === 0 && !hasArguments && RUNNING.test(request);
  return isToRun ? settled('code', { language, code }, progress) : null;
}

/** A request for code that names no new file: it may ask for a function, for tests, or for a value. */
function withoutNewFile(state: State): Move | null {
  const { request } = state.situation;
  const script = scriptMeant(state.situation);
  const asked = functionAsked(state.situation, script);
  if (asked) {
    const language =
      languageNamedIn(request) ?? (asked.name.includes('_') ? 'python' : 'javascript');
    const isOwn = script && !isTests(script.file);
    return writing(isOwn ? script.file : `${asked.name}.${ENDINGS[language]}`, state);
  }
  if (!script || blocksIn(request).length > 0) return null;
  if (isTests(script.file) || !SPEAKS_OF_TESTS.test(request)) return using(script, state);
  const stem = stemOf(script.file);
  return testing(script.language === 'python' ? `test_${stem}.py` : `${stem}.test.js`, state);
}

/** Whether it calls a function of a script, or gives the signature of one more. No other tool can serve that. */
function speaksInCode(situation: Situation): boolean {
  const { request } = situation;
  const script = scriptMeant(situation);
  if (!script) return false;
  const isAdding = !isQuestion(request) && functionAsked(situation, script) !== undefined;
  return isAdding || literalCallsIn(request, namesIn(script.code)).length > 0;
}

/** `owed` are the files that the task has yet to make. Null where the task is on no source file. */
export function onSource(progress: Progress, situation: Situation, owed: string[]): Move | null {
  const { stage, calls, written, model, choices } = progress;
  if (stage.kind !== 'goal' && stage.kind !== 'prepare' && stage.kind !== 'answered') return null;
  const state = { progress, situation, isSmall: !canWrite(situation.hasPlanner, model) };
  const tool = stage.kind === 'answered' ? null : stage.tool;
  const isUnderWay = stage.kind === 'answered' && TOOLS.includes(calls.at(-1)?.tool ?? '');
  const isOnOneScript = isUnderWay && calls.at(-1)?.tool === 'source' && owed.length === 0;
  if (isOnOneScript && written[0] && written.every(({ file }) => isScript(file) && !isTests(file)))
    return written.length < briefsIn(situation.request).length
      ? writing(written[0].requested, state)
      : null;

  // A README comes last, as it tells of the others.
  const file = owed.find((it) => !isReadme(it)) ?? owed[0];
  if (file === undefined) {
    const isOnScript = stage.kind === 'prepare' && tool === 'write' && isScript(stage.file ?? '');
    const isInCode = stage.kind === 'goal' && tool === null && speaksInCode(situation);
    return tool === 'code' || isOnScript || isInCode ? withoutNewFile(state) : null;
  }
  if (isScript(file) || isReadme(file)) return making(file, state);
  const isWritten =
    tool === 'code' ||
    isUnderWay ||
    (tool === 'write' && !choices['manner'] && !isBare(situation.request));
  return isPage(file) && isWritten ? making(file, state) : null;
}
