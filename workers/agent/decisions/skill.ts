import { clip } from '../text/words.ts';
import { NONE, type Coaching, type Decision, type Prompt } from './decision.ts';
import { oneOfThese } from './planning.ts';

export interface SkillOption {
  name: string;
  /** The request that it was made from. */
  goal: string;
}

const promptFor = (request: string, skills: string[]): Prompt => ({
  evidence: skills.map((skill) => `Skill: ${skill}`),
  task: `Request: ${request}`,
});

const COACHING: Coaching = {
  instructions: `Which skill is to run? Reply with its name, or with: ${NONE}.`,
  examples: [
    { prompt: promptFor('Do the fee list for b.csv', ['fee list']), reply: 'fee list' },
    { prompt: promptFor('Who made the fee list?', ['fee list']), reply: NONE },
    { prompt: promptFor('Zähl die Boote, zeichne das', ['Hafen']), reply: 'Hafen' },
  ],
};

export function pickSkill(request: string, skills: SkillOption[]): Decision {
  const options = [NONE, ...skills.map(({ name }) => name)].map((it): [string, string] => [it, it]);
  const asking = (lines: string[]) =>
    oneOfThese('skill', promptFor(request, lines), COACHING, options);
  return {
    ...asking(skills.map(({ name }) => name)),
    whenTuned: () => asking(skills.map(({ name, goal }) => `${name} (${clip(goal, 100)})`)),
  };
}
