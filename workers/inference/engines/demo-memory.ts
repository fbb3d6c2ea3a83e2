/** The demo responder's keyword rules for remembering, recalling and forgetting. */
import { deu, eng } from 'stopword';
import type { Message } from '../../contracts/completion.ts';
import { meaningsOf, spellings, type Grammar } from '../../contracts/grammar.ts';

/** The first that matches counts. That of `remember` ends where the statement begins. */
const CUES = {
  remember:
    /^\W*(?:(?:please|bitte)\W+)?(?:(?:remember|keep in mind|(?:don.t|do not) forget)(?:\W+that)?|merke? dir(?: bitte)?|vergiss nicht)[\s,:–-]+(?=\S)/i,
  forget: /^\W*(?:(?:please|bitte)\W+)?(?:forget|vergiss)\b/i,
  recall:
    /(?:do|did) you (?:remember|recall|know about)|(?:did|have) we decided?|weißt du (?:noch|über)|erinnerst du|hast du dir .*gemerkt|haben wir .*(?:entschieden|beschlossen)/i,
};

const DECIDED = /decid|decision|agreed|entschied|entscheidung|beschl[ou]ss/i;
const CUE_WORDS =
  /^(?:remember|recall|forget|decided?|please|vergiss|weißt|erinnerst|gemerkt|entschieden|beschlossen|bitte)$/;
/** What stands before one of these is what a statement is about. */
const SUBJECT = /^(.+?) (?:is|are|costs|lives|ist|sind|kostet|liegt|wohnt) /i;
const COMMON = new Set([...eng, ...deu]);
const STEM_LENGTH = 5;
const MOST_OPTIONS = 20_000;
/** The general rules pass over a span that is no longer than this. */
export const SHORT_SPAN = 8;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const stemsOf = (text: string) =>
  wordsOf(text)
    .filter((word) => !COMMON.has(word) && !CUE_WORDS.test(word))
    .map((word) => word.slice(0, STEM_LENGTH));

/** The position of the line that shares most words with the request; -1 if none shares any. */
function closest(lines: string[], request: string): number {
  const sought = stemsOf(request);
  const shared = lines.map((line) => stemsOf(line).filter((stem) => sought.includes(stem)).length);
  return shared.indexOf(Math.max(...shared, 1));
}

/** It is about the same thing, or it differs in one word that is not among its first two. */
function replaces(statement: string, old: string): boolean {
  const subjectOf = (text: string) => SUBJECT.exec(text)?.[1]?.toLowerCase();
  const subject = subjectOf(statement);
  if (subject !== undefined && subject === subjectOf(old)) return true;
  const [now, before] = [wordsOf(statement), wordsOf(old)];
  const changed = now.flatMap((word, at) => (word === before[at] ? [] : at));
  return now.length === before.length && changed.length === 1 && Math.min(...changed) > 1;
}

/** All from the word after the cue, to the end. */
function statementIn(request: string, grammar: Grammar): string | undefined {
  if (grammar.kind !== 'sequence') return undefined;
  const [kinds, starts, gap, ends] = grammar.parts.map((part) =>
    (part.kind === 'choice' ? part.options : [part]).flatMap((it) => spellings(it, 1) ?? []),
  );
  const kind = DECIDED.test(request) ? 'decision: ' : 'fact: ';
  if (!kinds?.includes(kind)) return undefined;
  const cue = CUES.remember.exec(request)?.[0].match(/\S*\p{L}\S*/gu) ?? [];
  return [kind, starts?.[cue.length] ?? starts?.at(-1), gap?.[0], ends?.[0]].join('');
}

function spanFor(question: string, lines: string[], grammar: Grammar): string | undefined {
  const line = lines[closest(lines, question)] ?? '';
  const [span] = (spellings(grammar, MOST_OPTIONS) ?? [])
    .filter((text) => line.includes(text))
    .sort((a, b) => b.length - a.length);
  if (CUES.recall.test(question)) return span ?? 'unknown';
  return span !== undefined && span.length <= SHORT_SPAN ? span : undefined;
}

/** The tool to be used, or what leads past the decisions that come before the choice of a tool. */
function actionsFor(request: string, prompt: string): string[] {
  const [tool] = Object.entries(CUES).find(([, cue]) => cue.test(request)) ?? [];
  if (!tool) return /^Found: recall /m.test(prompt) && request.endsWith('?') ? ['recall'] : [];
  const isForAll = tool === 'recall' && stemsOf(request).length === 0;
  return [isForAll ? 'memories' : tool, 'answer', 'none'];
}

/** Undefined where the decision is not about memory. */
export function replyOnMemory(messages: Message[], grammar: Grammar): string | undefined {
  const task = /^(Request|Question|New): (.*)/m;
  const prompt = messages.findLast(({ content }) => task.test(content))?.content ?? '';
  const match = task.exec(prompt);
  if (!match) return undefined;
  const [, label, text = ''] = match;
  const lines = prompt.slice(0, match.index).split('\n').slice(0, -1);
  const allows = (reply: string) => meaningsOf(grammar, reply) !== null;

  if (label === 'Question' && allows('unknown')) return spanFor(text, lines, grammar);
  if (lines[0]?.startsWith('1. ') && allows('1') && allows('none')) {
    const entries = lines.map((line) => line.replace(/^\d+\. /, ''));
    const at =
      label === 'New' ? entries.findIndex((old) => replaces(text, old)) : closest(entries, text);
    return at < 0 ? 'none' : `${at + 1}`;
  }
  return statementIn(text, grammar) ?? actionsFor(text, prompt).find(allows);
}
