import type { CompletionRequest, Model } from '../../workers/contracts/completion.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { spellings } from '../../workers/contracts/grammar.ts';
import type { Report } from '../../workers/contracts/report.ts';
import { scripted, type ScriptedModel } from './scripted-model.ts';

interface Habits {
  /** Of the replies that a grammar allows, it gives the first that begins with one of these. */
  likes: string[];
  /** Its free text, from the last message. */
  writes?: (prompt: string) => string;
  window?: number;
  name?: string;
}

/** Its replies follow from the question alone, so a task that is resumed gets the same ones. */
export function habitual({ likes, writes, window, name = 'scripted' }: Habits): ScriptedModel {
  const base = scripted([], window);
  function replyTo({ grammar, messages }: CompletionRequest): string {
    if (!grammar) return writes?.(messages.at(-1)?.content ?? '') ?? 'Free text.';
    const allowed = spellings(grammar, 100_000) ?? [];
    const liked = [...likes, 'answer', 'none', 'unknown'].flatMap((start) =>
      allowed.filter((reply) => reply.startsWith(start)),
    );
    return liked[0] ?? allowed[0] ?? '';
  }
  const complete: Model['complete'] = async (request, ...rest) => ({
    ...(await base.complete(request, ...rest)),
    text: replyTo(request),
  });
  return { ...base, info: { ...base.info, name }, complete };
}

/** One that is too small to write. */
export const small = (...likes: string[]) => habitual({ likes, name: 'SmolLM2 360M' });

export const decisionsIn = ({ events }: Report) =>
  payloadsOf(events, 'model.asked').map(({ decision }) => decision);

export const toolsIn = ({ events }: Report) =>
  payloadsOf(events, 'tool.called').map(({ tool }) => tool);

export function answerIn({ events }: Report) {
  const outcome = payloadsOf(events, 'task.ended').at(-1)?.outcome;
  return outcome?.status === 'done' ? outcome.answer : null;
}
