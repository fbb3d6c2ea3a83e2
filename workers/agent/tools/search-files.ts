import { Type, type Static } from '@sinclair/typebox';
import type { Passage } from '../../contracts/answer.ts';
import { recallStored } from '../kern/stored.ts';
import type { SearchIndex } from '../workspace/search-index.ts';
import type { Tool } from './tool.ts';

const MOST_PASSAGES = 4;
/** With no word in common, as across languages, the model gets to look at this many. */
const MOST_UNMATCHED = 8;

const schema = Type.Object(
  { query: Type.String(), files: Type.Optional(Type.Array(Type.String())) },
  { additionalProperties: false },
);

export function passagesFor(
  { query, files }: Static<typeof schema>,
  index: Pick<SearchIndex, 'search' | 'passages'>,
): Passage[] {
  const isWanted = (passage: Passage) => files?.includes(passage.file) ?? true;
  const hits = index.search(query, MOST_UNMATCHED, isWanted);
  const passages = hits.map((hit) => hit.passage);
  // One that shares no word may still go on about what the one before it has named.
  const onTopic = new Set(hits.flatMap(({ passage, shared }) => (shared > 0 ? passage.file : [])));
  if (onTopic.size > 0)
    return passages.filter(({ file }) => onTopic.has(file)).slice(0, MOST_PASSAGES);
  return [...new Set([...passages, ...index.passages.filter(isWanted)])].slice(0, MOST_UNMATCHED);
}

export const searchFiles: Tool<typeof schema> = {
  name: 'search',
  actor: 'agent',
  schema,
  offers({ files, named, request, subject, hits, values }) {
    const documents = files.filter((file) => file.kind === 'document').map((file) => file.name);
    const within = documents.filter((name) => named.includes(name));
    if (documents.length === 0 || (named.length > 0 && within.length === 0)) return [];
    const input =
      within.length > 0
        ? { query: subject.trim() || request, files: within }
        : { query: values ? `${request} ${values}` : request };
    const hit = hits.find(({ passage }) => within.length === 0 || within.includes(passage.file));
    return [
      {
        text: 'search notes',
        choice: { kind: 'call', tool: 'search', input },
        clue: hit && { text: hit.passage.text, weight: hit.shared },
      },
    ];
  },
  async run(input, { workspace, earlier, language }) {
    const { index } = await workspace.snapshot();
    const found = passagesFor(input, index);
    const toBeat = Math.max(0, ...index.search(input.query, MOST_PASSAGES).map((it) => it.shared));
    const stored = input.files ? [] : recallStored(earlier, input.query, toBeat, language);
    if (stored.length === 0) return { kind: 'passages', passages: found };
    const passages = [...stored.map(({ passage }) => passage), ...(toBeat > 0 ? found : [])];
    return { kind: 'passages', passages: passages.slice(0, MOST_PASSAGES) };
  },
};
