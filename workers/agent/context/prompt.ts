import type { Message, Model, TokenCount } from '../../contracts/completion.ts';
import { Fault } from '../../contracts/failure.ts';
import type { Decision, Prompt } from '../decisions/decision.ts';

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

/** What never changes comes first, and corrections are appended, so engines reuse their cache. */
export function messagesOf(
  decision: Decision,
  corrections: Correction[] = [],
  trimmed = 0,
): Message[] {
  const { prompt, coaching } = decision;
  const examples = coaching.examples.slice(0, Math.max(coaching.examples.length - trimmed, 0));
  const lostEvidence = Math.max(trimmed - coaching.examples.length, 0);
  const evidence = prompt.evidence.slice(0, prompt.evidence.length - lostEvidence);
  const messages: Message[] = [
    { role: 'system', content: coaching.instructions },
    ...examples.flatMap((example): Message[] => [
      { role: 'user', content: render(example.prompt) },
      { role: 'assistant', content: example.reply },
    ]),
    { role: 'user', content: render({ ...prompt, evidence }) },
    ...corrections.flatMap(({ reply, feedback }): Message[] => [
      { role: 'assistant', content: reply },
      { role: 'user', content: feedback },
    ]),
  ];
  return messages.map((message) => ({ ...message, content: neutralise(message.content) }));
}

/** Trims by rule until the prompt fits: examples, then evidence. Instructions and task stay whole. */
export async function fitPrompt(
  decision: Decision,
  corrections: Correction[],
  model: Model,
): Promise<{ messages: Message[]; prompt: TokenCount; trimmed: number }> {
  const room = model.info.contextWindow.tokens - decision.maxTokens;
  const trimmable = decision.coaching.examples.length + decision.prompt.evidence.length;
  for (let trimmed = 0; ; trimmed++) {
    const messages = messagesOf(decision, corrections, trimmed);
    const prompt = await model.countTokens(messages);
    if (prompt.tokens <= room) return { messages, prompt, trimmed };
    if (trimmed === trimmable) {
      throw new Fault(
        'context-overflow',
        `The request needs ${prompt.tokens} tokens, and the model has room for ${Math.max(room, 0)}. Shorten it, or add long text as a file.`,
      );
    }
  }
}
