import type { Language } from '../../workers/contracts/answer.ts';
import { usageOf } from '../../workers/contracts/report.ts';
import { durationOf, flushesIn, passCountOf, type Turn } from '../state/turns.ts';
import type { Texts } from './en.ts';
import { formatCount, formatDuration } from './format.ts';

/** What a task has cost, without what a branch took over. */
export function figuresOf(turn: Turn, texts: Texts, language: Language): string {
  const { promptTokens, completionTokens, estimated } = usageOf(turn.events);
  const count = (tokens: number) => formatCount(tokens, language, estimated);
  const flushes = flushesIn(turn);
  return [
    texts.turn.passes(passCountOf(turn)),
    `${count(promptTokens)} ${texts.watch.tokensIn}`,
    `${count(completionTokens)} ${texts.watch.tokensOut}`,
    ...(flushes > 0 ? [texts.work.flushes(flushes)] : []),
    formatDuration(durationOf(turn), language),
  ].join(' · ');
}
