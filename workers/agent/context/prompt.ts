import type { Message, Model, TokenCount } from '../../contracts/completion.ts';
import type { PayloadOf } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import type { Decision, Exchange, Prompt } from '../decisions/decision.ts';
import { asStored } from '../kern/stored.ts';

/** The share of the window at which KERN flushes. */
const FLUSH_AT = 0.8;

/** A reply that could not be used, and what the model is told about it. */
export interface Correction {
  reply: string;
  feedback: string;
}

/**
 * Breaks up what a tokenizer would take for a control token, and the `$` patterns that WebLLM's
 * templating expands, so that neither a file nor a reply can speak as another role.
 */
export function neutralise(text: string): string {
  return text
    .replace(/<(?=\||｜|\/?(?:s|think|tool_call|tool_response|start_of_turn|end_of_turn)>)/g, '‹')
    .replace(/\[(?=\/?INST\])/g, '(')
    .replace(/\$(?=[$&`'])/g, '$ ');
}

function render({ evidence, task }: Prompt): string {
  return [...evidence, task].join('\n');
}

const turnsOf = ({ prompt, reply }: Exchange): Message[] => [
  { role: 'user', content: render(prompt) },
  { role: 'assistant', content: reply },
];

/** What never changes comes first, and corrections are appended, so engines reuse their cache. */
export function messagesOf(
  decision: Decision,
  corrections: Correction[] = [],
  trimmed = 0,
): Message[] {
  const { prompt, coaching, context = [] } = decision;
  const examples = coaching.examples.slice(0, Math.max(coaching.examples.length - trimmed, 0));
  const lostEvidence = Math.max(trimmed - coaching.examples.length, 0);
  const evidence = prompt.evidence.slice(0, prompt.evidence.length - lostEvidence);
  const messages: Message[] = [
    { role: 'system', content: coaching.instructions },
    ...[...examples, ...context].flatMap(turnsOf),
    { role: 'user', content: render({ ...prompt, evidence }) },
    ...corrections.flatMap(({ reply, feedback }): Message[] => [
      { role: 'assistant', content: reply },
      { role: 'user', content: feedback },
    ]),
  ];
  return messages.map((message) => ({ ...message, content: neutralise(message.content) }));
}

export interface Fitted {
  messages: Message[];
  prompt: TokenCount;
  trimmed: number;
  /** What has to be stored before the prompt is sent, because the prompt no longer holds it. */
  flush: Omit<PayloadOf<'context.flushed'>, 'type'> | null;
}

/**
 * KERN. Counts with the model's tokenizer. At 80% of the window the conversation so far is flushed.
 * If prompt and reply still do not fit, examples go, and then evidence. Instructions and task stay whole.
 */
export async function fitPrompt(
  whole: Decision,
  corrections: Correction[],
  model: Model,
): Promise<Fitted> {
  const { coaching, context = [], maxTokens } = whole;
  const { evidence } = whole.prompt;
  const window = model.info.contextWindow.tokens;
  const room = window - maxTokens;
  let messages = messagesOf(whole, corrections);
  let prompt = await model.countTokens(messages);
  const { tokens } = prompt;
  if (tokens <= room && (context.length === 0 || tokens < window * FLUSH_AT))
    return { messages, prompt, trimmed: 0, flush: null };

  const trimmable = coaching.examples.length + evidence.length;
  for (let trimmed = 0; trimmed <= trimmable; trimmed++) {
    messages = messagesOf({ ...whole, context: [] }, corrections, trimmed);
    prompt = await model.countTokens(messages);
    if (prompt.tokens > room) continue;
    const lost = evidence.slice(trimmable - trimmed);
    const stored = [
      ...context.flatMap(turnsOf),
      ...lost.map((content): Message => ({ role: 'user', content })),
    ].map(asStored);
    const flush = stored.length > 0 ? { tokens, window, stored } : null;
    return { messages, prompt, trimmed, flush };
  }
  throw new Fault(
    'context-overflow',
    `The request needs ${prompt.tokens} tokens, and the model has room for ${Math.max(room, 0)}. Shorten it, or add long text as a file.`,
  );
}
