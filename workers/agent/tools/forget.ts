import { Type } from '@sinclair/typebox';
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import type { Remembered } from '../../contracts/memory.ts';
import { chosen } from '../decisions/decision.ts';
import { forgetWhich } from '../decisions/entry-choice.ts';
import { MOST_CANDIDATES, nothingRemembered } from './recall.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object({ query: Type.String() }, { additionalProperties: false });

const ASKING = { en: 'Shall I forget this?', de: 'Soll ich das vergessen?' };
const BASIS = {
  en: 'The model picked this entry. Nothing is erased until you confirm.',
  de: 'Das Modell hat diesen Eintrag gewählt. Gelöscht wird erst, wenn du bestätigst.',
};

const proposing = (entry: Remembered, language: Language): Answer =>
  answerFrom({
    text: ASKING[language],
    body: { kind: 'memories', entries: [entry], toForget: true },
    basis: BASIS[language],
  });

/** Only finds the entry. Erasing cannot be undone, so it is the user's own act. */
export const forget: Tool<typeof schema> = {
  name: 'forget',
  actor: 'agent',
  schema,
  offers: ({ request }) => [
    { text: 'forget', choice: { kind: 'call', tool: 'forget', input: { query: request } } },
  ],
  choose: ({ query }, entries, { language }) =>
    forgetWhich(query, entries, (entry) => {
      const answer = entry ? proposing(entry, language) : nothingRemembered(language);
      return chosen({ kind: 'conclude', answer });
    }),
  async run({ query }, { memory, language }) {
    const entries = await memory.candidates(query, MOST_CANDIDATES);
    return entries.length > 0
      ? { kind: 'memories', entries }
      : { kind: 'answer', answer: nothingRemembered(language) };
  },
};
