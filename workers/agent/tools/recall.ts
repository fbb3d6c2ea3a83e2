import { Type } from '@sinclair/typebox';
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import type { Remembered } from '../../contracts/memory.ts';
import { remembered, type Memory } from '../aams/recall.ts';
import { chosen } from '../decisions/decision.ts';
import { excerptOf } from '../decisions/entry-choice.ts';
import { spanChoice } from '../decisions/span-choice.ts';
import { echoedIn, tellingWords } from '../text/echoes.ts';
import { counted, type Wording } from '../text/language.ts';
import { clip } from '../text/words.ts';
import type { Tool } from './tool.ts';

export const MOST_CANDIDATES = 8;
const MOST_LISTED = 10;
const LONGEST_LISTED = 240;

/** With no query, it lists the newest entries. */
const schema = Type.Object(
  { query: Type.Optional(Type.String()) },
  { additionalProperties: false },
);

const NOTHING = {
  en: 'I found nothing on that in my memory.',
  de: 'Dazu habe ich im Gedächtnis nichts gefunden.',
};
const EMPTY = {
  en: 'I remember nothing yet. Say “Remember that …”.',
  de: 'Ich habe mir noch nichts gemerkt. Sag „Merk dir, dass …“.',
};
const SEARCHED = { en: 'Searched the memory.', de: 'Das Gedächtnis durchsucht.' };
const QUOTED: Wording<[string]> = {
  en: (day) => `Quoted word for word from memory, kept on ${day}.`,
  de: (day) => `Wörtlich aus dem Gedächtnis zitiert, gespeichert am ${day}.`,
};
const HOLDS: Wording<[number]> = {
  en: (count) => `The memory holds ${counted(count, 'entry', 'entries')}:`,
  de: (count) => `Das Gedächtnis enthält ${counted(count, 'Eintrag', 'Einträge')}:`,
};
const NEWEST_ONLY = {
  en: 'These are the newest. Memory shows them all.',
  de: 'Das sind die neuesten. Unter Gedächtnis stehen alle.',
};

/** The model also declines what an entry does answer, so the closest ones can be looked at. */
export const nothingRemembered = (language: Language, closest: Remembered[] = []) =>
  answerFrom({
    text: NOTHING[language],
    basis: SEARCHED[language],
    evidence: closest.length > 0 ? { kind: 'memories', entries: closest } : null,
  });

function quoting(entry: Remembered, language: Language): Answer {
  const day = new Date(entry.created).toLocaleDateString(language, { dateStyle: 'long' });
  return answerFrom({
    text: entry.text,
    value: entry.text,
    basis: QUOTED[language](day),
    evidence: { kind: 'memories', entries: [entry] },
  });
}

function listing({ entries }: Memory, language: Language): Answer {
  if (entries.length === 0) return answerFrom({ text: EMPTY[language], basis: SEARCHED[language] });
  const newest = entries
    .slice(0, MOST_LISTED)
    .map((entry) => remembered(entry, clip(entry.text, LONGEST_LISTED)));
  const abridged = entries.length > newest.length;
  return answerFrom({
    text: HOLDS[language](entries.length),
    basis: SEARCHED[language],
    abridged,
    body: { kind: 'memories', entries: newest },
    notes: abridged ? [NEWEST_ONLY[language]] : [],
  });
}

export const recall: Tool<typeof schema> = {
  name: 'recall',
  actor: 'agent',
  schema,
  offers({ request, subject, named, absent, recalled: [best] }) {
    if (named.length > 0) return [];
    // The clue is the request's own words, so that no entry reaches the log of an unrelated task.
    const words = best ? echoedIn(`${best.title} ${best.text}`, tellingWords(subject)) : [];
    const clue = words.length > 0 ? { text: words.join(', '), weight: words.length } : undefined;
    const call = (input: object) => ({ kind: 'call', tool: 'recall', input }) as const;
    return [
      { text: 'recall', choice: call({ query: request }), clue },
      ...(absent.length === 0 ? [{ text: 'memories', choice: call({}) }] : []),
    ];
  },
  choose: (_input, entries, situation) =>
    spanChoice('recall', situation, entries.map(excerptOf), (picked) => {
      const { language, recalled } = situation;
      const answer = picked
        ? quoting(picked.entry, language)
        : nothingRemembered(language, recalled);
      return chosen({ kind: 'conclude', answer });
    }),
  async run({ query }, { memory, language }) {
    if (query === undefined) return { kind: 'answer', answer: listing(memory, language) };
    const entries = await memory.candidates(query, MOST_CANDIDATES);
    return entries.length > 0
      ? { kind: 'memories', entries }
      : { kind: 'answer', answer: nothingRemembered(language) };
  },
};
