import { choice, literal } from '../../contracts/grammar.ts';
import { lineOf, recollection } from '../context/recollection.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import { calling, mistaken, type Coaching, type Decision, type Prompt } from './decision.ts';
import { quotedSpans } from './spans.ts';
import { findJsonCall, isStillThinking, withoutThoughts } from './unwrap.ts';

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
export function fileText(situation: Situation, file: string | null): Decision {
  const { request, language, tables, hits } = situation;
  const common = { name: 'file-text', prompt: promptFor(request, file), coaching: COACHING };
  const quoted = quotedSpans(request).filter((span) => span !== file);
  if (quoted.length > 0) {
    const texts = new Set([...quoted, quoted.join('\n')]);
    return constrained({
      ...common,
      grammar: choice([...texts].map((text) => literal(text, text))),
      maxTokens: request.length + 8,
      callable: ['write'],
      interpret: ([text]) => calling('write', { file, text }),
      reminder: 'Reply with the quoted text alone.',
    });
  }
  // The model has not seen the files, so a figure about them would be invented.
  const isAboutFiles = hits.length > 0 || tables.some(({ columns }) => columns.length > 0);
  const entries = recollection(situation);
  const evidence = entries.map((entry) => lineOf(entry, language));
  const sources = entries.length > 0 && { recalled: entries.map(({ id }) => id) };
  return {
    ...common,
    prompt: { ...common.prompt, evidence },
    grammar: null,
    maxTokens: /\.(html?|docx)$/i.test(file ?? '') ? 1500 : 400,
    parse(reply) {
      const call = sources ? null : findJsonCall(reply);
      if (call && call !== 'broken' && call.tool === 'write') return calling(call.tool, call.input);
      const text = withoutThoughts(reply).replace(/^```\w*\n([^]*?)\n?```$/, '$1');
      if (text === '' || isStillThinking(reply))
        return mistaken('unreadable', 'Reply with the text of the file.');
      const figure = text
        .replace(/^\d+\. |<(style|script)[^]*?<\/\1>|<[^>]*>/gm, '')
        .match(/\d+/g)
        ?.find((digits) => ![request, ...evidence].some((it) => it.includes(digits)));
      return isAboutFiles && figure
        ? mistaken(
            'unbacked-claim',
            `The request does not say ${figure}. Use its own figures only.`,
          )
        : calling('write', { file, text, ...sources });
    },
  };
}
