import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import { lineOf, recollection } from '../context/recollection.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import {
  calling,
  mistaken,
  requestAlone,
  type Coaching,
  type Decision,
  type Prompt,
} from './decision.ts';
import { LIST_ITEMS } from './list-items.ts';
import { quotedSpans } from './spans.ts';
import { findJsonCall, isStillThinking, withoutThoughts } from './unwrap.ts';

const NAME = 'file-text';
/** Of more quotations than this, one or all are taken. */
const MOST_TO_PICK = 12;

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

/** Any of them, in their order. */
function someOf(texts: string[]): Grammar<string> {
  const all = texts.map((text) => literal(text, text));
  const further = all.map((it) => optional(sequence(', ', it)));
  return choice(all.map((first, at) => sequence(first, ...further.slice(at + 1))));
}

/** A tuned model copies the quotations as it would the items of a list. Each gets a line. */
function quotedText(request: string, file: string | null, quoted: string[]): Decision {
  const picking = (prompt: Prompt, grammar: Grammar<string>) =>
    constrained({
      ...{ name: NAME, form: LIST_ITEMS, prompt, grammar, coaching: COACHING },
      maxTokens: request.length + 8,
      callable: ['write'],
      interpret: (lines) => calling('write', { file, text: lines.join('\n') }),
      reminder: 'Reply with the quoted text alone.',
    });
  const texts = [...new Set([...quoted, quoted.join('\n')])];
  const oneOrAll = choice(texts.map((text) => literal(text, text)));
  return {
    ...picking(promptFor(request, file), oneOrAll),
    whenTuned: () =>
      picking(requestAlone(request), quoted.length > MOST_TO_PICK ? oneOrAll : someOf(quoted)),
  };
}

/** The text of a new file: picked from the request where the user quoted it, else written freely. */
export function fileText(situation: Situation, file: string | null): Decision {
  const { request, language, tables, hits } = situation;
  const quoted = quotedSpans(request).filter((span) => span !== file);
  if (quoted.length > 0) return quotedText(request, file, quoted);
  // The model has not seen the files, so a figure about them would be invented.
  const isAboutFiles = hits.length > 0 || tables.some(({ columns }) => columns.length > 0);
  const entries = recollection(situation);
  const evidence = entries.map((entry) => lineOf(entry, language));
  const sources = entries.length > 0 && { recalled: entries.map(({ id }) => id) };
  return {
    name: NAME,
    prompt: { ...promptFor(request, file), evidence },
    coaching: COACHING,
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
