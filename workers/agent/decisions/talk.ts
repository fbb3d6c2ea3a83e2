import type { Answer } from '../../contracts/answer.ts';
import type { Choice } from '../../contracts/events.ts';
import { waitingPlan } from '../../contracts/work.ts';
import type { Situation } from '../context/situation.ts';
import { recallStored } from '../kern/stored.ts';
import { sentenceForm } from '../writing/sentence-form.ts';
import { hasPhrase } from '../writing/set-phrases.ts';
import { setReply } from '../writing/set-replies.ts';
import { statusOf } from '../writing/status.ts';
import type { Decision } from './decision.ts';
import { purposeOf, purposesFrom } from './purpose.ts';

/** In words. A longer message is more than the word to begin. */
const LONGEST_GO = 8;

/** "My data" is then no record to look up. */
const ON_PRIVACY = /\b(?:privat|privacy|cloud|upload|hochgeladen|datenschutz)/i;

const CONVERSE: Choice = { kind: 'converse' };

export const concluding = (answer: Answer): Choice => ({ kind: 'conclude', answer });

const EXAMPLES = {
  none: ['das da', 'xcv'],
  greet: ['Good evening', 'Hallo, wie geht es?'],
  thank: ['Vielen Dank', 'Great, cheers'],
  help: ['Wobei hilfst du mir?', 'How do I use you?'],
  status: ['How far along are you?', 'Bist du fertig?'],
  begin: ['Start the plan', 'Los geht’s'],
  write: ['Make up a story', 'Formuliere eine Einladung'],
  encyclopedia: ['Wie hoch ist der Eiffelturm?', 'How do bees make honey?'],
  my_records: ['When is my flight?', 'Wo ist mein Pass?'],
};
const ON_DOCUMENTS = ['How wide is the shelf?', 'Wann ist die Rechnung fällig?'];

const kind = purposesFrom(EXAMPLES);

/** A question on the user's own affairs is never left to a model's imagination. */
function lookUp(situation: Situation): Choice {
  const { request: query, recalled, hits, offered, earlier, language } = situation;
  if (recalled.length > 0) return { kind: 'call', tool: 'recall', input: { query } };
  if (hits.length > 0 || recallStored(earlier, query, 0, language).length > 0)
    return { kind: 'call', tool: 'search', input: { query } };
  const [lead] = offered;
  if (lead && !sentenceForm(query).isFirstPerson)
    return { kind: 'prepare', tool: 'query', file: lead.file.name };
  return concluding(setReply('unknown', language));
}

/** What kind of message it is that needs no tool. Only a model that can write gets to answer one. */
export function talk(situation: Situation, canWrite: boolean): Decision {
  const { request, language, earlier } = situation;
  const set = (name: Parameters<typeof setReply>[0]) => concluding(setReply(name, language));
  const written = (name: Parameters<typeof setReply>[0]) => (canWrite ? CONVERSE : set(name));
  const form = sentenceForm(request);
  const begin: Choice = waitingPlan(earlier) ? { kind: 'plan', parts: ['begin'] } : set('noPlan');
  const phrased = [
    kind('greet', written('greeting')),
    kind('thank', written('thanks')),
    kind('help', set('help')),
    kind('status', concluding(statusOf(earlier, language))),
    ...(!form.asksWhat && form.length <= LONGEST_GO ? [kind('begin', begin)] : []),
    kind('write', written('write')),
  ];
  // No model is asked what only the user can know.
  const isPersonal = form.isPossessive && form.isQuestion;
  const knowledge = isPersonal ? [] : [kind('encyclopedia', written('knowledge'))];
  const [records, none] = [kind('my_records', lookUp(situation)), kind('none', set('unclear'))];
  const clued = phrased.filter(({ name }) => hasPhrase(request, name));
  const hinted = [
    ...clued,
    ...(form.telling >= (form.isQuestion ? 1 : 2) ? knowledge : []),
    ...(form.isFirstPerson && !ON_PRIVACY.test(request) ? [records] : []),
  ];
  // Allowed to pass on a question, an untuned model passes on most.
  const mayPass = hinted.length === 0 || (!form.isQuestion && clued.length === 0);
  const all = [none, ...phrased, ...knowledge, records];
  return purposeOf('talk', request, mayPass ? [none, ...hinted] : hinted, all);
}

/** The files had nothing on a question, and hardly any of its words. Was it one of general knowledge? */
export function talkAfter(miss: Answer, situation: Situation, canWrite: boolean): Decision {
  const { text, wants } = setReply('knowledge', situation.language);
  const limit = concluding({ ...miss, text: `${miss.text} ${text}`, wants });
  return purposeOf('talk', situation.request, [
    kind('encyclopedia', canWrite ? CONVERSE : limit),
    { ...kind('my_records', concluding(miss)), examples: ON_DOCUMENTS },
  ]);
}
