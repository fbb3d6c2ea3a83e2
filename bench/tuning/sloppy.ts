/** Wordings as people type them. Slots are left as they are. */
import type { Language } from '../../workers/contracts/answer.ts';
import type { Chance } from './chance.ts';

const OPENINGS = {
  en: ['Hi, ', 'Hello! ', 'ok ', 'Quick one: ', 'Sorry, ', 'Loupe, ', 'hey ', 'Thanks. Now: '],
  de: [
    'Hallo, ',
    'Moin! ',
    'ok ',
    'Kurze Frage: ',
    'Sag mal, ',
    'Loupe, ',
    'hey ',
    'Danke. Jetzt: ',
  ],
};
const CLOSINGS = { en: [' Thanks!', ' thx', ' pls'], de: [' Danke!', ' bitte', ' LG'] };
const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

function mistyped(word: string, chance: Chance): string {
  const at = chance.whole(1, word.length - 2);
  const [before, letter, next, rest] = [
    word.slice(0, at),
    word[at],
    word[at + 1],
    word.slice(at + 2),
  ];
  return before + chance.pick([`${next}${letter}`, next, `${letter}${letter}${next}`]) + rest;
}

/** Settles each `<this/that>` of a wording. An option may be empty. */
export const varied = (wording: string, chance: Chance) =>
  wording
    .replace(/<([^<>]*\/[^<>]*)>/g, (_, options: string) => chance.pick(options.split('/')))
    .replace(/ +(?=[ ,.?!])/g, '')
    .trim();

/** With slips of the fingers, and no word more or less. */
export function hastily(wording: string, chance: Chance): string {
  const [isLower, isAscii, typoShare] = [
    chance.is(0.25),
    chance.is(0.12),
    chance.is(0.25) ? 0.2 : 0,
  ];
  return wording.replace(/\{[\w.]+\}|\p{L}+/gu, (word) => {
    if (word.startsWith('{')) return word;
    const cased = isLower ? word.toLowerCase() : word;
    const plain = isAscii ? cased.replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter] ?? '') : cased;
    return plain.length > 4 && chance.is(typoShare) ? mistyped(plain, chance) : plain;
  });
}

export function sloppily(wording: string, language: Language, chance: Chance): string {
  const typed = hastily(wording, chance);
  return [
    chance.is(0.05) ? chance.pick(OPENINGS[language]) : '',
    chance.is(0.25) ? typed.replace(/[?.!]$/, '') : typed,
    chance.is(0.03) ? chance.pick(CLOSINGS[language]) : '',
  ].join('');
}
