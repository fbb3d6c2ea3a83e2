import { Type } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { remembered } from '../aams/recall.ts';
import { calling } from '../decisions/decision.ts';
import { supersede } from '../decisions/entry-choice.ts';
import { statement } from '../decisions/statement.ts';
import { wordsOf } from '../text/words.ts';
import type { Tool } from './tool.ts';

const MOST_RIVALS = 3;

const schema = Type.Object(
  {
    kind: Type.Union([Type.Literal('fact'), Type.Literal('decision')]),
    text: Type.String(),
    /** The entries that it makes untrue. Left out, the model is asked where there could be one. */
    supersedes: Type.Optional(Type.Array(Type.String())),
  },
  { additionalProperties: false },
);

const KEPT = { en: 'I will remember:', de: 'Das merke ich mir:' };
const KNOWN = { en: 'I already remember that:', de: 'Das habe ich mir schon gemerkt:' };
const BASIS = {
  en: 'Kept in your own words, on this device.',
  de: 'In deinen eigenen Worten gespeichert, auf diesem Gerät.',
};
const REPLACES = {
  en: 'The model took it to replace an earlier entry. Both stay under Memory.',
  de: 'Das Modell hält einen früheren Eintrag damit für überholt. Beide bleiben unter Gedächtnis.',
};

/** A password differs by its case and its signs, so only the wording around them may. */
const plain = (text: string) => text.replace(/\s+/g, ' ').replace(/^./, (it) => it.toLowerCase());

export const remember: Tool<typeof schema> = {
  name: 'remember',
  actor: 'agent',
  schema,
  offers: ({ request }) =>
    wordsOf(request).length > 1
      ? [{ text: 'remember', choice: { kind: 'prepare', tool: 'remember', file: null } }]
      : [],
  prepare: statement,
  choose: (input, entries) =>
    supersede(input.text, entries, (old) =>
      calling('remember', { ...input, supersedes: old ? [old.id] : [] }),
    ),
  async run({ kind, text, supersedes }, { memory, language }) {
    if (text.trim() === '') throw new Fault('bad-input', 'There is nothing to remember.');
    const known = memory.entries.find((entry) => plain(entry.text) === plain(text));
    if (!known && !supersedes) {
      const rivals = memory.search(text, MOST_RIVALS * 3).filter(({ by }) => by !== 'session');
      if (rivals.length > 0) return { kind: 'memories', entries: rivals.slice(0, MOST_RIVALS) };
    }
    const old = memory.entries.filter(({ id }) => supersedes?.includes(id));
    const entry = known ?? (await memory.keep({ kind, text, supersedes: old.map(({ id }) => id) }));
    const answer = answerFrom({
      text: (known ? KNOWN : KEPT)[language],
      body: { kind: 'memories', entries: [remembered(entry)] },
      basis: BASIS[language],
      notes: old.length > 0 ? [REPLACES[language]] : [],
    });
    return { kind: 'answer', answer };
  },
};
