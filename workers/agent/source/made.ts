/** The files that a session's tasks have made, as its log tells of them. */
import type { Answer } from '../../contracts/answer.ts';
import type { Entry } from '../../contracts/events.ts';
import type { Call } from '../../contracts/plan.ts';
import type { Situation } from '../context/situation.ts';
import { namesIn } from './definitions.ts';
import { isPage, languageOfFile } from './languages.ts';
import type { Script } from './loading.ts';

/** Those that make a source file or its README, and the one that runs code. */
export const SOURCE_TOOLS = ['source', 'tests', 'readme'];
const CODE_TOOLS = [...SOURCE_TOOLS, 'code'];

export interface Made {
  file: string;
  /** The call that made its content: for a saved result, the one that gave the result. */
  call: Call;
  answer: Answer;
}

/** The oldest first. A file that was extended comes once for each time. */
export function madeIn(events: readonly Entry[]): Made[] {
  const made: Made[] = [];
  let call: Call | undefined;
  for (const { payload } of events) {
    if (payload.type === 'tool.called') {
      const { tool, input } = payload;
      const isSaving = tool === 'write' && !('text' in Object(input));
      if (!isSaving || !call) call = { tool, input };
    }
    if (payload.type === 'tool.returned' && payload.result.kind === 'written' && call)
      made.push({ file: payload.result.file, call, answer: payload.result.answer });
  }
  return made;
}

/** A step does not see the files of its own task, but the answer that wrote a script holds all of it. */
export function scriptNamed(file: string, { files, history, earlier }: Situation): Script | null {
  const [language, present] = [languageOfFile(file), files.find((it) => it.file === file)];
  if (!language) return null;
  if (present?.kind === 'document') return { file, language, code: present.text };
  const { body } =
    madeIn(history.slice(earlier.length)).findLast((it) => it.file === file)?.answer ?? {};
  return body?.kind === 'text' ? { file, language, code: body.text } : null;
}

/** The user's words for each time that the file was written. */
export const requestsFor = (file: string, { history }: Situation) =>
  madeIn(history).flatMap((it) =>
    it.file === file ? ((it.call.input as { request?: string }).request ?? []) : [],
  );

export interface Page {
  file: string;
  code: string;
}

/** A file shows only a page's text, so the code is known of those that a model wrote. */
function pageNamed(file: string, { history }: Situation): Page | null {
  const { call, answer } = madeIn(history).findLast((it) => it.file === file) ?? {};
  const body = isPage(file) && call?.tool === 'source' ? answer?.body : null;
  return body?.kind === 'text' ? { file, code: body.text } : null;
}

export interface CodeAtHand {
  scripts: Script[];
  pages: Page[];
}

export const speaksOf = (request: string, name: string) =>
  request.split(/[^\p{L}\p{N}_$]+/u).includes(name);

/**
 * The code that a request may be about, the likeliest first: the files that it names, those whose
 * functions it names, and those that this task or the one before has made or run.
 */
export function codeAtHand(situation: Situation): CodeAtHand {
  const { request, named, history, earlier } = situation;
  const lastTask = earlier.findLastIndex(({ payload }) => payload.type === 'task.started');
  const made = madeIn(history)
    .map(({ file }) => file)
    .reverse();
  const isInUse = history
    .slice(Math.max(lastTask, 0))
    .some(({ payload }) => payload.type === 'tool.called' && CODE_TOOLS.includes(payload.tool));
  const isSpokenOf = (file: string) =>
    namesIn(scriptNamed(file, situation)?.code ?? '').some((name) => speaksOf(request, name));
  const files = [...new Set([...named, ...made.filter(isSpokenOf), ...(isInUse ? made : [])])];
  return {
    scripts: files.flatMap((file) => scriptNamed(file, situation) ?? []),
    pages: files.flatMap((file) => pageNamed(file, situation) ?? []),
  };
}
