/** "Status": what became of the last task, told by code from the log. */
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import { payloadsOf, type Entry, type Outcome } from '../../contracts/events.ts';
import { waitingPlan, workOf, type StepStatus } from '../../contracts/work.ts';
import type { Wording } from '../text/language.ts';
import { clip } from '../text/words.ts';
import { didAsk, tasksIn } from './history.ts';

type State = Outcome['status'] | 'waiting';

const BASIS = { en: 'Read from this chat’s log.', de: 'Aus dem Protokoll dieses Chats gelesen.' };
const NONE = {
  en: 'No task has run in this chat yet, and no plan is waiting.',
  de: 'In diesem Chat lief noch keine Aufgabe, und es wartet kein Plan.',
};
const STATES: Record<State, Wording<[string]>> = {
  done: { en: (task) => `“${task}” is done.`, de: (task) => `„${task}“ ist erledigt.` },
  failed: { en: (task) => `“${task}” failed.`, de: (task) => `„${task}“ ist gescheitert.` },
  stopped: { en: (task) => `“${task}” was stopped.`, de: (task) => `„${task}“ wurde gestoppt.` },
  waiting: {
    en: (task) => `The plan for “${task}” is waiting. Say “begin” to start it.`,
    de: (task) => `Der Plan für „${task}“ wartet. Sag „Los“, um ihn zu starten.`,
  },
};
const NO_RESULT: Wording<[string]> = {
  en: (task) => `“${task}” ended without a result.`,
  de: (task) => `„${task}“ endete ohne Ergebnis.`,
};
const STEPS: Record<StepStatus, Record<Language, string>> = {
  waiting: { en: 'waiting', de: 'wartet' },
  running: { en: 'cut off', de: 'unterbrochen' },
  passed: { en: 'passed', de: 'bestanden' },
  failed: { en: 'failed', de: 'gescheitert' },
  skipped: { en: 'skipped', de: 'übersprungen' },
};
const FILES = { en: 'Files', de: 'Dateien' };

const isWork = (task: Entry[]) =>
  !didAsk(task, 'talk') || workOf(task) !== null || payloadsOf(task, 'tool.called').length > 0;

/** Small talk in between changes nothing. */
const lastWork = (earlier: readonly Entry[]) => tasksIn(earlier).findLast(isWork) ?? [];

export function statusOf(earlier: readonly Entry[], language: Language): Answer {
  const task = lastWork(earlier);
  const own = { basis: BASIS[language], grounded: false };
  const [start] = payloadsOf(task, 'task.started');
  if (!start) return answerFrom({ ...own, text: NONE[language] });
  const { outcome, artifacts = [] } = payloadsOf(task, 'task.ended').at(-1) ?? {};
  const [work, waiting] = [workOf(task), waitingPlan(earlier)];
  const state = waitingPlan(task) ? 'waiting' : (outcome?.status ?? 'stopped');
  const answer = outcome?.status === 'done' && !work ? outcome.answer : null;
  const isEmpty = answer?.value === null && answer.body === null && artifacts.length === 0;
  const lines = [
    (isEmpty ? NO_RESULT : STATES[state])[language](clip(start.text, 100)),
    ...(outcome?.status === 'failed' ? [clip(outcome.failure.message, 300)] : []),
    ...(answer && !answer.body ? [clip(answer.text, 300)] : []),
    ...(work?.steps ?? []).map(
      ({ subtask, status }, at) =>
        `${at + 1}. ${clip(subtask.text, 80)}: ${STEPS[status][language]}`,
    ),
    ...(artifacts.length > 0 ? [`${FILES[language]}: ${artifacts.join(', ')}`] : []),
    ...(waiting && !work ? [STATES.waiting[language](clip(waiting.understood, 100))] : []),
  ];
  return answerFrom({ ...own, text: lines.join('\n') });
}
