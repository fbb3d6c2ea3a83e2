/**
 * A grammar for runtimes that take only a JSON Schema. The reply is `{"reply": …}`, holding a
 * string or nested arrays of strings; joined in order, they spell a text of the grammar.
 */
import type { Message } from '../../contracts/completion.ts';
import { RUNS, spellings, type Grammar } from '../../contracts/grammar.ts';

/** Up to here the texts are listed whole, which reads most naturally to a model. */
const LARGEST_ENUM = 400;

function schemaOf(grammar: Grammar): object {
  const texts = spellings(grammar, LARGEST_ENUM);
  if (texts || grammar.kind === 'literal') return { type: 'string', enum: texts };
  if (grammar.kind === 'choice') return { anyOf: grammar.options.map(schemaOf) };
  if (grammar.kind === 'run') return { type: 'string', pattern: `^${RUNS[grammar.of]}+$` };
  if (grammar.kind === 'repeat') return { type: 'array', items: schemaOf(grammar.part) };
  const { length } = grammar.parts;
  return {
    type: 'array',
    prefixItems: grammar.parts.map(schemaOf),
    minItems: length,
    maxItems: length,
  };
}

export function toJsonSchema(grammar: Grammar): object {
  return {
    type: 'object',
    properties: { reply: schemaOf(grammar) },
    required: ['reply'],
    additionalProperties: false,
  };
}

/** The conversation with the model's earlier replies in the form that it must now use. */
export function inJsonForm(messages: Message[]): Message[] {
  return messages.map((message) =>
    message.role === 'assistant'
      ? { ...message, content: JSON.stringify({ reply: message.content }) }
      : message,
  );
}

/** The text that a reply spells. A reply in another form is left for the decision's parser. */
export function fromJsonForm(reply: string): string {
  try {
    const parts = [(JSON.parse(reply) as { reply?: unknown }).reply].flat(20);
    return parts.every((part) => typeof part === 'string') ? parts.join('') : reply;
  } catch {
    return reply;
  }
}
