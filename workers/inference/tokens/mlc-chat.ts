import { Tokenizer } from '@huggingface/tokenizers';
import type { ConvTemplateConfig } from '@mlc-ai/web-llm/lib/config.js';
import type { Message } from '../../contracts/completion.ts';

/** Counts a prompt piece by piece, as WebLLM encodes it. WebLLM has no counter of its own. */
export function mlcCounter(
  template: ConvTemplateConfig,
  tokenizerJson: object,
  replyOpening: string,
): (messages: Message[]) => number {
  const tokenizer = new Tokenizer(tokenizerJson, {});
  const { roles, seps } = template;
  return (messages) => {
    const system =
      messages.find(({ role }) => role === 'system')?.content ?? template.system_message;
    const turns = messages.filter(({ role }) => role !== 'system');
    const pieces = [
      template.system_template.replace('{system_message}', () => system),
      ...turns.map(({ role, content }, index) => {
        const speaker = role === 'user' ? roles.user : roles.assistant;
        return (
          speaker +
          (template.role_content_sep ?? ': ') +
          content +
          (seps[index % seps.length] ?? '')
        );
      }),
      roles.assistant + (template.role_empty_sep ?? ': ') + replyOpening,
    ];
    const prefix = template.system_prefix_token_ids?.length ?? 0;
    return pieces.reduce((sum, piece) => sum + tokenizer.tokenize(piece).length, prefix);
  };
}
