/** "Test this model": five fixed tasks on the sample project, each checked in code. */
import type { TrialResult } from '../../contracts/agent-api.ts';
import type { Answer, Language } from '../../contracts/answer.ts';
import type { Model } from '../../contracts/completion.ts';
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import { passingMemory } from '../aams/recall.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { LIMITS } from './limits.ts';
import { runTask } from './run-task.ts';

const quotes = (words: string) => (answer: Answer) => String(answer.value).includes(words);
const gives = (value: number) => (answer: Answer) => answer.value === value;

const TASKS: [text: string, language: Language, isRight: (answer: Answer) => boolean][] = [
  ['Was steht in messung.csv?', 'de', ({ body }) => JSON.stringify(body).includes('29.7')],
  ['Wann beginnt der Feldtest?', 'de', quotes('12. März')],
  ['Where are the spare parts kept?', 'en', quotes('blue box')],
  ['What is 17 × 23?', 'en', gives(391)],
  ['Was ist die höchste Temperatur in messung.csv?', 'de', gives(29.7)],
];

/** The tasks go through the real loop. Their events are not the user's, and are not stored. */
export async function* runTrial(
  modelFor: () => Promise<Model>,
  workspace: Workspace,
  signal: AbortSignal,
): AsyncGenerator<TrialResult> {
  for (const [text, language, isRight] of TASKS) {
    const start = performance.now();
    const events: Entry[] = [];
    await runTask({
      text,
      language,
      modelFor,
      workspace,
      signal,
      events,
      seed: 1,
      hasPlanner: false,
      bridge: null,
      runProgram: () => Promise.resolve({ kind: 'failed', message: 'A test runs no program.' }),
      corrections: new Map(),
      memory: passingMemory(),
      earlier: [],
      limits: LIMITS,
      record: (payload) => Promise.resolve(void events.push({ payload })),
      consent: () => Promise.resolve(false),
      showDraft: () => undefined,
      beforeStep: () => Promise.resolve(),
    });
    signal.throwIfAborted();
    const outcome = payloadsOf(events, 'task.ended')[0]?.outcome;
    const passed = outcome?.status === 'done' && isRight(outcome.answer);
    yield { task: text, passed, ms: Math.round(performance.now() - start) };
  }
}
