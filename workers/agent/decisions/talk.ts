import type { Answer } from '../../contracts/answer.ts';
import type { Choice } from '../../contracts/events.ts';
import { waitingPlan } from '../../contracts/work.ts';
import type { Situation } from '../context/situation.ts';
import { recallStored } from '../kern/stored.ts';
import { sentenceForm } from '../writing/sentence-form.ts';
import { phraseIn, type SetKind } from '../writing/set-phrases.ts';
import { setReply } from '../writing/set-replies.ts';
import { statusOf } from '../writing/status.ts';
import type { Decision } from './decision.ts';
import { purposeOf, type Purpose } from './purpose.ts';

/** In words. A longer message is more than the word to begin. */
const LONGEST_GO = 8;

/** "My data" is then no record to look up. */
const ON_PRIVACY = /\b(?:privat|privacy|cloud|upload|hochgeladen|datenschutz)/i;

const CONVERSE: Choice = { kind: 'converse' };

export const concluding = (answer: Answer): Choice => ({ kind: 'conclude', answer });

const SET_KINDS: Record<SetKind, Pick<Purpose, 'description' | 'examples'>> = {
  greet: {
    description: 'Greets or says goodbye.',
    examples: ['Good evening', 'Hallo, wie geht es?'],
  },
  thank: { description: 'Takes thanks or praise.', examples: ['Vielen Dank', 'Great, cheers'] },
  help: {
    description:
      'Tells about you, the assistant Loupe: who you are, what you can do. Hilfe: wer du bist, was du kannst.',
    examples: ['Wobei hilfst du mir?', 'How do I use you?'],
  },
  status: {
    description: 'Reports the status and progress of the task.',
    examples: ['How far along are you?', 'Bist du fertig?'],
  },
  begin: { description: 'Starts the plan.', examples: ['Start the plan', 'Los geht’s'] },
  write: {
    description: 'Makes up a text.',
    examples: ['Make up a story', 'Formuliere eine Einladung'],
  },
};
const KNOWLEDGE = {
  name: 'encyclopedia',
  description: 'Answers any general knowledge question.',
  takes: 'question',
  examples: ['Wie hoch ist der Eiffelturm?', 'How do bees make honey?'],
};
const FAMOUS = 'Answers on history, science, countries, books and famous people.';
const PERSONAL = {
  name: 'my_records',
  description: 'Looks up my own personal matters. Meine eigenen Daten.',
  takes: 'question',
  examples: ['When is my flight?', 'Wo ist mein Pass?'],
};

/** A question on the user's own affairs is never left to a model's imagination. */
function lookUp({ request: query, recalled, hits, earlier, language }: Situation): Choice {
  if (recalled.length > 0) return { kind: 'call', tool: 'recall', input: { query } };
  if (hits.length > 0 || recallStored(earlier, query, 0, language).length > 0)
    return { kind: 'call', tool: 'search', input: { query } };
  return concluding(setReply('unknown', language));
}

/** What kind of message it is that needs no tool. Only a model that can write gets to answer one. */
export function talk(situation: Situation, canWrite: boolean): Decision {
  const { request, language, earlier } = situation;
  const set = (name: Parameters<typeof setReply>[0]) => concluding(setReply(name, language));
  const written = (name: Parameters<typeof setReply>[0]) => (canWrite ? CONVERSE : set(name));
  const form = sentenceForm(request);
  const begin: Choice = waitingPlan(earlier) ? { kind: 'plan', parts: ['begin'] } : set('noPlan');
  const choices: [SetKind, Choice | false][] = [
    ['greet', written('greeting')],
    ['thank', written('thanks')],
    ['help', set('help')],
    ['status', concluding(statusOf(earlier, language))],
    ['begin', !form.asksWhat && form.length <= LONGEST_GO && begin],
    ['write', written('write')],
  ];
  const clued = choices.flatMap(([name, choice]): Purpose[] => {
    const [{ description, examples }, phrase] = [SET_KINDS[name], phraseIn(request, name)];
    if (!choice || !phrase) return [];
    return [{ name, description: `${description} Fits: ${phrase}.`, examples, choice }];
  });
  // No model is asked what only the user can know.
  const isPersonal = form.isPossessive && form.isQuestion;
  const hasTopic = form.telling >= (form.isQuestion ? 1 : 2);
  const purposes = [
    ...clued,
    ...(isPersonal || !hasTopic ? [] : [{ ...KNOWLEDGE, choice: written('knowledge') }]),
    ...(form.isFirstPerson && !ON_PRIVACY.test(request)
      ? [{ ...PERSONAL, choice: lookUp(situation) }]
      : []),
  ];
  // Allowed to pass on a question, the guardian passes on most.
  const mayPass = purposes.length === 0 || (!form.isQuestion && clued.length === 0);
  const none = { examples: ['das da', 'xcv'], choice: set('unclear') };
  return purposeOf('talk', request, purposes, mayPass ? none : null);
}

/** The files had nothing on a question, nor any of its words. Was it one of general knowledge? */
export function talkAfter(miss: Answer, situation: Situation, canWrite: boolean): Decision {
  const { text, wants } = setReply('knowledge', situation.language);
  const limit = concluding({ ...miss, text: `${miss.text} ${text}`, wants });
  const purposes = [
    { ...KNOWLEDGE, description: FAMOUS, choice: canWrite ? CONVERSE : limit },
    {
      name: 'documents',
      description: 'Finds a detail of the contract, invoice, order, meeting or device at hand.',
      takes: 'question',
      examples: ['How wide is the shelf?', 'Wann ist die Rechnung fällig?'],
      choice: concluding(miss),
    },
  ];
  return purposeOf('talk', situation.request, purposes, null);
}
