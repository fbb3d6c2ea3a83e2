import type { Answer } from '../../contracts/answer.ts';
import type { Choice } from '../../contracts/events.ts';
import { waitingPlan } from '../../contracts/work.ts';
import type { Situation } from '../context/situation.ts';
import { recallStored } from '../kern/stored.ts';
import { sentenceForm } from '../writing/sentence-form.ts';
import { setReply } from '../writing/set-replies.ts';
import { statusOf } from '../writing/status.ts';
import type { Decision } from './decision.ts';
import { purposeOf } from './purpose.ts';

/** In words. A longer message is more than the word to begin. */
const LONGEST_GO = 8;

const CONVERSE: Choice = { kind: 'converse' };

export const concluding = (answer: Answer): Choice => ({ kind: 'conclude', answer });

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
      description: 'Greets or says goodbye: hello, hi, bye, good morning. Hallo, guten Tag, tschüss.',
      examples: ['Good evening', 'Hallo, wie geht es?'],
      choice: written('greeting'),
    },
    {
      name: 'thank',
      description: 'Takes thanks or praise: thanks, well done. Danke dir, gut gemacht.',
      examples: ['Vielen Dank', 'Great, cheers'],
      choice: written('thanks'),
    },
    {
      name: 'help',
      description: 'Tells about you, the assistant Loupe: who you are, what you can do. Hilfe: wer du bist, was du kannst.',
      examples: ['Wobei hilfst du mir?', 'How do I use you?'],
      choice: set('help'),
    },
    {
      name: 'status',
      description: 'Reports the status of the task: progress, is it done, did it work? Stand: wie weit, fertig?',
      examples: ['How far along are you?', 'Bist du fertig?'],
      choice: concluding(statusOf(earlier, language)),
    },
    {
      name: 'begin',
      description: 'Starts the plan: begin, go ahead, do it. Los, fang an, mach das.',
      examples: ['Start the plan', 'Los geht’s'],
      choice: waitingPlan(earlier) ? { kind: 'plan' as const, parts: ['begin'] } : set('noPlan'),
    },
    { ...KNOWLEDGE, choice: written('knowledge') },
    { ...PERSONAL, choice: lookUp(situation) },
    {
      name: 'write',
      description: 'Makes up a text: poem, story, joke. Text schreiben, erfinden, erzählen.',
      takes: 'topic',
      examples: ['Make up a story', 'Formuliere eine Einladung'],
      choice: written('write'),
    },
  ];
  const form = sentenceForm(request);
  const unfit = [
    (form.isQuestion || form.length > LONGEST_GO) && 'begin',
    // No model is asked what only the user can know.
    form.isPossessive && form.isQuestion && KNOWLEDGE.name,
    !form.isFirstPerson && PERSONAL.name,
  ];
  const offered = purposes.filter(({ name }) => !unfit.includes(name));
  // Allowed to pass on a question, the guardian passes on most.
  const none = form.isQuestion ? null : { examples: ['das da', 'xcv'], choice: set('unclear') };
  return purposeOf('talk', request, offered, none);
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
