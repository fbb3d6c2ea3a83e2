/** Arithmetic, in figures and in stories. */
import type { Language } from '../../../workers/contracts/answer.ts';
import { spellings } from '../../../workers/contracts/grammar.ts';
import { spellNumber } from '../cells.ts';
import type { Chance } from '../chance.ts';
import type { Scene } from '../episode.ts';
import { filled } from '../material.ts';
import type { Source, Stage } from '../stage.ts';

const SLOTS = ['a', 'b', 'c', 'd', 'k', 'm', 'p'];

function numberFor(slot: string, formula: string, chance: Chance): [number, decimals: number] {
  if (formula.includes(`^ {${slot}}`)) return [chance.whole(2, 9), 0];
  if (slot === 'k' || slot === 'm') return [chance.whole(2, chance.pick([9, 12, 40])), 0];
  if (formula.includes(`{${slot}}%`))
    return chance.is(0.15) ? [chance.whole(11, 199) / 10, 1] : [chance.whole(2, 60), 0];
  const decimals = chance.pick([0, 0, 0, 1, 2]);
  const digits = chance.whole(2, chance.pick([12, 99, 999, 9999]));
  return [decimals === 0 && chance.is(0.2) ? digits * 10 : digits / 10 ** decimals, decimals];
}

export function sumOf(
  [wording, formula = '']: [string, ...string[]],
  language: Language,
  { chance }: Stage,
): [request: string, formula: string] {
  const [said, plain]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const slot of SLOTS) {
    const [number, decimals] = numberFor(slot, formula, chance);
    said[slot] = spellNumber(number, decimals, language, chance.is(0.15));
    plain[slot] = String(number);
  }
  return [filled(wording, said), filled(formula, plain)];
}

export const calculation: Source = (stage) => {
  const language = stage.chance.language();
  const [request, formula] = sumOf(stage.wording('calculate', language), language, stage);
  const reply = ({ decision: { grammar } }: Scene) =>
    (grammar && spellings(grammar, 1)?.[0]) ?? formula;
  const replies = { route: 'calculate', calculation: reply };
  return stage.play(stage.anyFiles(language), { request, language, replies });
};
