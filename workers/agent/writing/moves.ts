/** Where talk, writing and changes to files enter the control flow of a task. */
import type { Answer } from '../../contracts/answer.ts';
import { canonicalOf } from '../aams/canonical.ts';
import type { Situation } from '../context/situation.ts';
import { converse } from '../decisions/converse.ts';
import type { Decision } from '../decisions/decision.ts';
import { manner, mannerAtOnce, mannerOfText, pastedOf, type Writer } from '../decisions/manner.ts';
import { talk, talkAfter } from '../decisions/talk.ts';
import { recallStored } from '../kern/stored.ts';
import type { Move } from '../loop/next-move.ts';
import type { Progress } from '../loop/progress.ts';
import { deleteFiles } from '../tools/delete-files.ts';
import { renameFile } from '../tools/rename-file.ts';
import { searchFiles } from '../tools/search-files.ts';
import { canWrite } from './capable.ts';
import { setReply } from './set-replies.ts';
import { sentenceForm } from './sentence-form.ts';
import { isOnTable } from './sources.ts';

const CHANGES = [deleteFiles.name, renameFile.name];
const USUAL_WINDOW = 4096;

const UNASKED = {
  en: 'A file is deleted or renamed only where your request says so. Nothing was changed.',
  de: 'Eine Datei wird nur gelöscht oder umbenannt, wenn dein Auftrag es sagt. Nichts wurde geändert.',
};

const writerOf = ({ model }: Progress, { hasPlanner }: Situation): Writer => ({
  canWrite: canWrite(hasPlanner, model),
  window: model?.contextWindow.tokens || USUAL_WINDOW,
});

const isMannerOpen = ({ choices, calls }: Progress) => !choices['manner'] && calls.length === 0;

/** Whether the route may say that a text is to be written. The manner then says which. */
export const mayBeOnText = (progress: Progress, situation: Situation) =>
  isMannerOpen(progress) && !situation.lastResult && !isOnTable(situation);

/** The decision on the manner, where it is due. It comes before the call that the route chose. */
export function mannerDue(progress: Progress, situation: Situation): Decision | null {
  if (!isMannerOpen(progress)) return null;
  const [routed, writer] = [progress.choices['route'], writerOf(progress, situation)];
  if (progress.stage.kind === 'start' && !progress.pending) return mannerAtOnce(situation, writer);
  if (!routed) return null;
  return routed.kind === 'goal'
    ? mannerOfText(situation, writer)
    : manner(situation, routed, writer);
}

/**
 * Only the decision on the manner, which sees the user's words and nothing else, can have a file
 * changed. The task is then over: the names in the request no longer mean what they did.
 */
export function changeOfFiles(progress: Progress, { language }: Situation): Move | null {
  const { pending, choices, calls, stage } = progress;
  if (pending && CHANGES.includes(pending.tool)) {
    const call = { kind: 'call', ...pending } as const;
    if (canonicalOf(choices['manner'] ?? null) === canonicalOf(call)) return call;
    return { kind: 'fail', failure: { code: 'refused', message: UNASKED[language] } };
  }
  const isChanged = CHANGES.includes(calls.at(-1)?.tool ?? '');
  return isChanged && stage.kind === 'answered' ? { kind: 'finish', answer: stage.answer } : null;
}

/** Code filled the manner's call, so the model could not mend it. */
export function failedManner({ choices, setbacks, calls }: Progress): Move | null {
  const [chosen, last] = [choices['manner'], setbacks.at(-1)];
  const isOwn =
    chosen?.kind === 'call' && canonicalOf(chosen) !== canonicalOf(choices['route'] ?? null);
  if (!isOwn || last?.cause !== 'tool-error' || calls.at(-1)?.tool !== chosen.tool) return null;
  return { kind: 'fail', failure: { code: 'bad-input', message: last.feedback } };
}

/** The file names within a pasted text are not the user's. */
export function withoutPasted({ choices }: Progress, situation: Situation): Situation {
  const isTaken = choices['manner'] && choices['manner'].kind !== 'scope' && !choices['route'];
  const request = isTaken && pastedOf(situation)?.instruction;
  if (!request) return situation;
  const inRequest = (files: string[]) => files.filter((file) => request.includes(file));
  const { absent, remade } = situation;
  return { ...situation, request, named: [], absent: inRequest(absent), remade: inRequest(remade) };
}

export function conversation(progress: Progress, situation: Situation): Decision {
  const { choices, replies } = progress;
  const { canWrite, window } = writerOf(progress, situation);
  const isComposing =
    choices['manner']?.kind === 'converse' && choices['route']?.kind !== 'converse';
  if (!canWrite || !(choices['talk'] || isComposing)) return talk(situation, canWrite);
  const decision = converse(situation, replies, window);
  return progress.hasFlushed ? { ...decision, context: [] } : decision;
}

/** Where neither files nor memory had the answer: what was flushed, and then general knowledge. */
export function afterMiss(miss: Answer, progress: Progress, situation: Situation): Move | null {
  const { request: query, named, hinted, lastResult, earlier, hits, language } = situation;
  if (named.length > 0 || lastResult) return null;
  const didSearch = progress.calls.some(({ tool }) => tool === searchFiles.name);
  if (!didSearch && recallStored(earlier, query, 0, language).length > 0)
    return { kind: 'call', tool: searchFiles.name, input: { query } };
  const isUntold =
    !situation.remembers &&
    !didSearch &&
    progress.calls.some((it) => it.tool === 'recall' && 'query' in (it.input as object));
  if (isUntold) return { kind: 'finish', answer: setReply('unknown', language) };
  const [form, { canWrite }] = [sentenceForm(query), writerOf(progress, situation)];
  // A model that writes would make up an answer, so for it one shared word is a tie to the files.
  const mayShare = !canWrite && form.telling > 1 ? 1 : 0;
  const isApart = hinted.length === 0 && hits.every(({ shared }) => shared <= mayShare);
  const isForeign = didSearch && isApart && !form.isFirstPerson;
  const { route, talk } = progress.choices;
  if (!isForeign || !route || talk) return null;
  return { kind: 'ask', decision: talkAfter(miss, situation, canWrite) };
}
