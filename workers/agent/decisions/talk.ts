import type { Answer } from '../../contracts/answer.ts';
import type { Choice } from '../../contracts/events.ts';
import { waitingPlan } from '../../contracts/work.ts';
import type { Situation } from '../context/situation.ts';
import { recallStored } from '../kern/stored.ts';
import { setReply } from '../writing/set-replies.ts';
import { statusOf } from '../writing/status.ts';
import type { Decision } from './decision.ts';
import { purposeOf } from './purpose.ts';

const CONVERSE: Choice = { kind: 'converse' };

export const concluding = (answer: Answer): Choice => ({ kind: 'conclude', answer });

const KNOWLEDGE = {
  name: 'encyclopedia',
  description: 'Answers who, what, when, why on science, history, geography, books. Allgemeinwissen.',
  examples: ['Wie hoch ist der Eiffelturm?', 'How do bees make honey?'],
};
const PERSONAL = {
  name: 'my_records',
  description: 'Looks up my own things: my doctor, my dates, my bills. Mein, meine, unser.',
  examples: ['When is my flight?', 'Wo ist mein Pass?'],
};

/** A question on the user's own affairs is never left to a model's imagination. */
function lookUp({ request: query, recalled, hits, earlier, language }: Situation): Choice {
  if (recalled.length > 0) return { kind: 'call', tool: 'recall', input: { query } };
  if (hits.length > 0 || recallStored(earlier, query, 0, language).length > 0) return { kind: 'call', tool: 'search', input: { query } };
  return concluding(setReply('unknown', language));
}

/** What kind of message it is that needs no tool. Only a model that can write gets to answer one. */
export function talk(situation: Situation, canWrite: boolean): Decision {
  const { request, language, earlier } = situation;
  const set = (name: Parameters<typeof setReply>[0]) => concluding(setReply(name, language));
  const written = (name: Parameters<typeof setReply>[0]) => (canWrite ? CONVERSE : set(name));
  const purposes = [
    {
      name: 'greet',
      description: 'Says hello or goodbye. Hallo, guten Tag.',
      examples: ['Good evening', 'Hallo, wie geht es?'],
      choice: written('greeting'),
    },
    {
      name: 'thank',
      description: 'Accepts thanks and praise: thank you. Danke dir, vielen Dank.',
      examples: ['Vielen Dank', 'Great, cheers'],
      choice: written('thanks'),
    },
    {
      name: 'help',
      description: 'Tells who you are and what you can do. Wer du bist, was du kannst.',
      examples: ['Wobei hilfst du mir?', 'How do I use you?'],
      choice: set('help'),
    },
    {
      name: 'status',
      description: 'Reports the status and progress: is it done? Stand, fertig.',
      examples: ['How far along are you?', 'Bist du fertig?'],
      choice: concluding(statusOf(earlier, language)),
    },
    {
      name: 'begin',
      description: 'Begins the plan: start, go ahead. Anfangen, loslegen.',
      examples: ['Start the plan', 'Los geht’s'],
      choice: waitingPlan(earlier) ? { kind: 'plan' as const, parts: ['begin'] } : set('noPlan'),
    },
    { ...KNOWLEDGE, choice: written('knowledge') },
    { ...PERSONAL, choice: lookUp(situation) },
    {
      name: 'write',
      description: 'Writes a text, poem, story or joke. Text schreiben.',
      examples: ['Make up a story', 'Formuliere eine Einladung'],
      choice: written('write'),
    },
  ];
  // A question that fits none of them is not answered by another question.
  const otherwise = request.endsWith('?') ? lookUp(situation) : set('unclear');
  return purposeOf('talk', request, purposes, { examples: ['das da', 'xcv'], choice: otherwise });
}

/** The files had nothing on a question, nor any of its words. Was it one of general knowledge? */
export function talkAfter(miss: Answer, situation: Situation, canWrite: boolean): Decision {
  const { text, wants } = setReply('knowledge', situation.language);
  const limit = concluding({ ...miss, text: `${miss.text} ${text}`, wants });
  const purposes = [
    { ...KNOWLEDGE, choice: canWrite ? CONVERSE : limit },
    { ...PERSONAL, choice: concluding(miss) },
  ];
  const none = { examples: ['How wide is the shelf?'], choice: concluding(miss) };
  return purposeOf('talk', situation.request, purposes, none);
}
