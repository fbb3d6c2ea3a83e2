import type { Language } from '../../contracts/answer.ts';
import { lineOf, recollection } from '../context/recollection.ts';
import type { Situation } from '../context/situation.ts';

const GOAL = { en: 'Goal', de: 'Ziel' };

/** The goal, the plan and the pinned facts, word for word. They belong where no flush reaches. */
export function anchorsOf(goal: string, situation: Situation, language: Language): string[] {
  const steps = situation.plan?.subtasks.map(({ text }, at) => `${at + 1}. ${text}`);
  return [
    `${GOAL[language]}: ${goal}`,
    ...(steps ? [`Plan: ${steps.join(' ')}`] : []),
    ...recollection({ ...situation, recalled: [] }).map((entry) => lineOf(entry, language)),
  ];
}
