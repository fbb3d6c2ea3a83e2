/** The files that a session's tasks have made, as its log tells of them. */
import type { Answer } from '../../contracts/answer.ts';
import type { Entry } from '../../contracts/events.ts';
import type { Call } from '../../contracts/plan.ts';
import type { Situation } from '../context/situation.ts';
import { languageOfFile } from './languages.ts';
import type { Script } from './loading.ts';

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

/** Those that the request names or, failing that, those that Loupe made, the newest first. */
export function scriptsAtHand(situation: Situation): Script[] {
  const named = situation.named.flatMap((file) => scriptNamed(file, situation) ?? []);
  const made = madeIn(situation.history).map(({ file }) => file);
  if (named.length > 0) return named;
  return [...new Set(made.reverse())].flatMap((file) => scriptNamed(file, situation) ?? []);
}
