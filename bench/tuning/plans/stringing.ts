/** The ways in which people string the parts of a request together. */
import { isClause, QUESTION, YES_OR_NO } from '../../../workers/agent/planning/clauses.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import type { Chance } from '../chance.ts';
import type { Stage } from '../stage.ts';
import type { Part, Strung } from './planned.ts';

const WORDS = {
  en: {
    and: [' and ', ' and ', ', and ', ' & ', ' and also ', ', plus '],
    then: ['then', 'then', 'after that', 'next', 'afterwards', 'also', 'now', 'and then'],
    last: ['finally', 'lastly', 'at the end', 'and finally', 'to finish'],
    first: ['first', 'first of all,', 'to begin with,'],
  },
  de: {
    and: [' und ', ' und ', ' und ', ', und ', ' & '],
    then: ['dann', 'dann', 'danach', 'anschließend', 'außerdem', 'als Nächstes', 'und dann'],
    last: ['zum Schluss', 'zuletzt', 'am Ende', 'abschließend', 'und schließlich'],
    first: ['zuerst', 'als Erstes', 'zunächst'],
  },
};

const STYLES = ['mixed', 'mixed', 'mixed', 'commas', 'run-on', 'sentences', 'list'] as const;
type Style = (typeof STYLES)[number];

/** What stands before the item with that number. */
const MARKS: ((number: number) => string)[] = [
  (number) => `\n${number}. `,
  (number) => `\n${number}) `,
  (number) => ` ${number}) `,
  (number) => `\n${String.fromCharCode(96 + number)}) `,
  () => '\n- ',
  () => '\n* ',
  () => '\n',
  () => '\n',
];

const isAsked = (text: string) => QUESTION.test(text) || YES_OR_NO.test(text) || text.endsWith('?');

const capitalised = (text: string) => text.replace(/\p{L}/u, (it) => it.toUpperCase());

const NO_NOUN =
  /^(?:zeig|zeichne|gib|nenn|liste|sortier|ordne|mach|stell|bring|rechne|such|ich|d(?:er|ie|as)|alles?|nur)e?\b/i;

/** A German noun keeps its capital. */
const lowered = (text: string, language: Language) =>
  language === 'en' || [QUESTION, YES_OR_NO, NO_NOUN].some((it) => it.test(text))
    ? text.replace(/^\p{Lu}(?=\p{Ll})/u, (it) => it.toLowerCase())
    : text;

function gapOf(style: Style, text: string, isLast: boolean, language: Language, chance: Chance) {
  const and = chance.pick(WORDS[language].and);
  const stop = chance.pick(['. ', '. ', '. ', '; ', '\n']);
  // After a mere comma, a few words without a verb would read as more of the step before.
  if (style === 'sentences' || !(isClause(text) || /^\p{Ll}/u.test(text))) return stop;
  if (style === 'commas') return isLast && chance.is(0.6) ? and : ', ';
  return style === 'run-on' ? and : chance.pick([', ', and, stop]);
}

export function strung(all: Part[], language: Language, { chance }: Stage): Strung {
  const [style, mark, words] = [chance.pick(STYLES), chance.pick(MARKS), WORDS[language]];
  const isFlat = chance.is(0.15);
  const steps: Part[] = all.filter(({ kind }) => kind === 'step');
  let request = '';
  const parts = all.map((part, at) => {
    const [number, before] = [steps.indexOf(part) + 1, all[at - 1]];
    const isListed = style === 'list' && number > 0 && steps.length > 1;
    const isLast = number === steps.length;
    let gap = at === 0 ? '' : chance.pick(['. ', '. ', '\n', number > 0 ? '. ' : ', ']);
    if (isListed) gap = at === 0 ? mark(number).trimStart() : mark(number);
    else if (request.endsWith(':')) gap = ' ';
    else if (number > 1 && before?.kind === 'step')
      gap = gapOf(style, part.text, isLast, language, chance);

    const adverbs = number === 1 ? words.first : isLast && chance.is(0.4) ? words.last : words.then;
    const share = number === 1 ? 0.08 : style === 'commas' ? 0.1 : 0.4;
    const mayLead = !isListed && number > 0 && steps.length > 1 && !isAsked(part.text);
    const fitting = adverbs.filter((it) => !/\p{L}|&/u.test(gap) || !/^(and|und|also)\b/.test(it));
    const adverb = mayLead && chance.is(share) ? `${chance.pick(fitting)} ` : '';

    if (request.endsWith('?') && /^[.\n]/.test(gap)) gap = gap.replace(/^\./, '');
    else if (at > 0) request = request.replace(/[.?!]$/, '');
    const isOpening = at === 0 || /^\.? $/.test(gap) || (gap.includes('\n') && chance.is(0.5));
    const inverted = adverb ? part.text.replace(/^ich (\p{L}+)/iu, '$1 ich') : part.text;
    const said = adverb + lowered(inverted, language);
    const text = isFlat ? said.toLowerCase() : isOpening ? capitalised(said) : said;
    request += gap + text;
    // The agent takes most adverbs for a part of the gap.
    const from = request.length - text.length + adverb.length;
    return { ...part, text: text.slice(adverb.length), from };
  });
  return { request: /\p{L}$/u.test(request) && chance.is(0.5) ? `${request}.` : request, parts };
}
