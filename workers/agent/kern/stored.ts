/** What a flush has stored in the log, and the way back to it. */
import type { Language } from '../../contracts/answer.ts';
import type { Message } from '../../contracts/completion.ts';
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import type { Content } from '../workspace/readers/reader.ts';
import { SearchIndex, type Hit } from '../workspace/search-index.ts';

/** As they read after "from". */
const PLACES = {
  user: { en: 'an earlier text in this chat', de: 'einem früheren Text in diesem Chat' },
  assistant: { en: 'the model’s earlier words', de: 'früheren Worten des Modells' },
};

export const asStored = ({ role, content }: Message) => `${role}: ${content}`;

function documentsIn(events: readonly Entry[], role: keyof typeof PLACES, language: Language) {
  const flushed = payloadsOf(events, 'context.flushed')
    .flatMap(({ stored }) => stored)
    .flatMap((text) => (text.startsWith(`${role}: `) ? text.slice(role.length + 2) : []));
  // The end of a pasted text is never flushed, and no file holds it.
  const pasted = payloadsOf(role === 'user' ? events : [], 'tool.called').flatMap(
    ({ tool, input }) => {
      const { text } = input as { text?: string };
      const isTyped = payloadsOf(events, 'task.started').some(
        (it) => text && it.text.includes(text),
      );
      return ['compose', 'gist'].includes(tool) && text && isTyped ? text : [];
    },
  );
  const name = PLACES[role][language];
  return [...new Set([...flushed, ...pasted])].map((text): Content => ({
    kind: 'document',
    name,
    file: name,
    text,
    warnings: [],
  }));
}

/**
 * The stored passages that share more words with the query than `toBeat`, the best first. What a
 * model wrote counts only where nothing else shares a word.
 */
export function recallStored(
  events: readonly Entry[],
  query: string,
  toBeat: number,
  language: Language,
): Hit[] {
  const search = (role: keyof typeof PLACES) => {
    const index = new SearchIndex();
    index.take(documentsIn(events, role, language));
    const hits = index.search(query, 8).filter(({ shared }) => shared > toBeat);
    return [...new Map(hits.map((hit) => [hit.passage.text, hit])).values()];
  };
  const read = search('user');
  return read.length > 0 || toBeat > 0 ? read : search('assistant');
}
