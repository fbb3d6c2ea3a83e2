import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import { calling, mistaken, type Coaching, type Decision, type Prompt } from './decision.ts';
import { quotedSpans } from './spans.ts';
import { findJsonCall, withoutThoughts } from './unwrap.ts';

const promptFor = (request: string, file: string | null): Prompt => ({
  evidence: [],
  task: `Request: ${request}\nContent of ${file}:`,
});

const COACHING: Coaching = {
  instructions:
    'Reply with the content of the file and nothing else, in the language of the request.',
  examples: [
    {
      prompt: promptFor('Note in car.txt that the tyres are due', 'car.txt'),
      reply: 'The tyres are due.',
    },
    {
      prompt: promptFor('Schreib Mehl und Eier als Liste in einkauf.md', 'einkauf.md'),
      reply: '- Mehl\n- Eier',
    },
  ],
};

/** The text of a new file: picked from the request where the user quoted it, else written freely. */
export function fileText({ request }: Situation, file: string | null): Decision {
  const common = { name: 'file-text', prompt: promptFor(request, file), coaching: COACHING };
  const quoted = quotedSpans(request).filter((span) => span !== file);
  if (quoted.length > 0) {
    const texts = new Set([...quoted, quoted.join('\n')]);
    return constrained({
      ...common,
      grammar: choice([...texts].map((text) => literal(text, text))),
      maxTokens: request.length + 8,
      interpret: ([text]) => calling('write', { file, text }),
      reminder: 'Reply with the quoted text alone.',
    });
  }
  return {
    ...common,
    grammar: null,
    maxTokens: 400,
    parse(reply) {
      const call = findJsonCall(reply);
      if (call && call !== 'broken' && call.tool === 'write') return calling(call.tool, call.input);
      const text = withoutThoughts(reply).replace(/^```\w*\n([^]*?)\n?```$/, '$1');
      return text === '' || /<think>(?![^]*<\/think>)/.test(reply)
        ? mistaken('unreadable', 'Reply with the text of the file.')
        : calling('write', { file, text });
    },
  };
}
