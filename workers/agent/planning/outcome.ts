/** What a plan comes to. */
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import { Fault, type Failure } from '../../contracts/failure.ts';
import { answerOf, type Step, type Work } from '../../contracts/work.ts';
import type { Wording } from '../text/language.ts';
import { clip } from '../text/words.ts';
import { savedBy } from './results.ts';

const PASSED: Wording<[number]> = {
  en: (count) =>
    count === 1 ? 'The step passed its check.' : `All ${count} steps passed their checks.`,
  de: (count) =>
    count === 1
      ? 'Der Schritt hat seine Prüfung bestanden.'
      : `Alle ${count} Schritte haben ihre Prüfung bestanden.`,
};
const BASIS = {
  en: 'Code checked that each step gave the result or the file that it owed. Each step says how it was reached.',
  de: 'Code hat geprüft, dass jeder Schritt sein Ergebnis oder seine Datei geliefert hat. Jeder Schritt sagt, wie es zustande kam.',
};
const PARTIAL: Wording<[number, number]> = {
  en: (passed, all) => `${passed} of ${all} steps passed.`,
  de: (passed, all) => `${passed} von ${all} Schritten sind gelungen.`,
};
const FAILED: Wording<[string, string]> = {
  en: (step, reason) => `“${step}” failed: ${reason}`,
  de: (step, reason) => `„${step}“ ist gescheitert: ${reason}`,
};

export function failureOfStep({ attempts }: Step): Failure | null {
  const outcome = attempts.at(-1)?.end?.outcome;
  return !outcome || outcome.status === 'done' ? null : outcome.failure;
}

export function failuresIn({ steps }: Work, language: Language): string[] {
  return steps.flatMap((step) => {
    const failure = step.status === 'failed' && failureOfStep(step);
    return failure ? FAILED[language](clip(step.subtask.text, 80), failure.message) : [];
  });
}

export function outcomeOf(work: Work, notes: string[], language: Language): Answer {
  const { steps, plan } = work;
  const passed = steps.filter(({ status }) => status === 'passed');
  if (passed.length < steps.length) {
    const lines = [PARTIAL[language](passed.length, steps.length), ...failuresIn(work, language)];
    throw new Fault(passed.length > 0 ? 'partial' : 'check-failed', [...lines, ...notes].join(' '));
  }
  const answers = steps.flatMap((step) => (savedBy(step.subtask) ? [] : (answerOf(step) ?? [])));
  const wants = answers.find((answer) => answer.wants === 'larger-model')?.wants;
  return answerFrom({
    text: PASSED[language](steps.length),
    value: answers.findLast(({ value }) => value !== null)?.value ?? null,
    basis: BASIS[language],
    grounded: answers.every(({ grounded }) => grounded),
    notes: [...plan.decisions, ...plan.open, ...notes],
    ...(wants && { wants }),
  });
}
