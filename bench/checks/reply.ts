/** Holds a reply in words to what code can tell: that it is sound text, in the right language, and to the point. */
import { deu, eng } from 'stopword';
import { answerAsText, type Answer, type Language } from '../../workers/contracts/answer.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import type { Report } from '../../workers/contracts/report.ts';

export interface Reply {
  /** Null where either will do, as for a translation. */
  language: Language | null;
  /** A useful reply matches every one of these patterns, in any case. */
  about: string[];
  /** What it may ask for in place of being useful. */
  mayWant: NonNullable<Answer['wants']>[];
}

const LONGEST = 2500;
const RUN = 4;
const MOST_REPEATS = 2;
const DEBRIS =
  /<\|\w+\|>|<\/?think>|\uFFFD|\bSELECT \[|\[object |\bundefined\b|\bNaN\b|(\p{L})\1{5}/u;
const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}]/u;

const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

function goesInCircles(words: string[]): boolean {
  const counts = new Map<string, number>();
  for (let at = 0; at + RUN <= words.length; at++) {
    const run = words.slice(at, at + RUN).join(' ');
    counts.set(run, (counts.get(run) ?? 0) + 1);
  }
  return [...counts.values()].some((count) => count > MOST_REPEATS);
}

/** By its small words. A name or a figure has none, and is in any language. */
function isInOtherLanguage(words: string[], language: Language): boolean {
  const [own, other] = language === 'de' ? [deu, eng] : [eng, deu];
  const among = (list: string[]) => words.filter((word) => list.includes(word)).length;
  return among(other) > among(own);
}

/** What is wrong with the reply, in a few words each. Empty if it passes. */
export function faultsOfReply(
  { language, about, mayWant }: Reply,
  { status, events }: Pick<Report, 'status' | 'events'>,
): string[] {
  const outcome = payloadsOf(events, 'task.ended')[0]?.outcome;
  if (outcome?.status !== 'done') return [`ended as ${status}`];
  const { wants } = outcome.answer;
  const text = answerAsText(outcome.answer);
  const words = wordsIn(text);
  const request = wordsIn(payloadsOf(events, 'task.started')[0]?.text ?? '');
  const isUseful = about.every((pattern) => new RegExp(pattern, 'iu').test(text));
  const faults = {
    'is empty': words.length === 0,
    'is too long': text.length > LONGEST,
    'holds debris': DEBRIS.test(text) || OTHER_SCRIPT.test(text),
    'goes in circles': goesInCircles(words),
    'only repeats the request': request.length > 2 && words.join() === request.join(),
    'is in the other language': language !== null && isInOtherLanguage(words, language),
    'is neither useful nor a stated limit': !isUseful && !(wants && mayWant.includes(wants)),
  };
  return Object.entries(faults).flatMap(([fault, isThere]) => (isThere ? fault : []));
}
