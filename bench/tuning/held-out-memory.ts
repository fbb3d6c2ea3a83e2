/** Questions on statements that training never sees, in a memory of 5,000 entries. */
import { echoedIn, tellingWords } from '../../workers/agent/text/echoes.ts';
import type { Chance } from './chance.ts';
import { blocksIn, fieldOf, inLanguage } from './material.ts';

const ENTRIES = 5000;
const REWORDED = 50;
const FAR = 20;

/** What an address book or a log would add: many entries of one shape. */
function filler(chance: Chance): string {
  const language = chance.language();
  const { person, location, company, phone, date } = chance.fakers[language];
  const [name, town, firm] = [person.fullName(), location.city(), company.name()];
  const [number, day] = [phone.number(), `${chance.whole(1, 28)} ${date.month()}`];
  return inLanguage(
    language,
    chance.pick([
      [`${name} has moved to ${town}`, `${name} ist nach ${town} gezogen`],
      [`${name} works for ${firm}`, `${name} arbeitet bei ${firm}`],
      [`The phone number of ${name} is ${number}`, `${name} hat die Telefonnummer ${number}`],
      [`The birthday of ${name} is ${day}`, `${name} hat am ${day.replace(' ', '. ')} Geburtstag`],
      [`Our contact at ${firm} is ${name}`, `Unser Kontakt bei ${firm} ist ${name}`],
    ]),
  );
}

export function memorySuite(chance: Chance) {
  const all = blocksIn('memories');
  const memory = new Set(
    all.flatMap((block) => ['say', 'also', 'like'].map((it) => fieldOf(block, it))),
  );
  while (memory.size < ENTRIES) memory.add(filler(chance));
  const asked = chance.shuffled(all.filter(({ split }) => split === 'test'));
  const questionsOf = (part: string, key: string, count: number, sharesWords: boolean) =>
    asked
      .map((block) => ({
        part,
        task: block.lines(key).at(-1)?.[0] ?? '',
        text: fieldOf(block, 'say'),
      }))
      .filter(({ task, text }) => echoedIn(text, tellingWords(task)).length > 0 === sharesWords)
      .slice(0, count);
  return {
    memory: chance.shuffled([...memory]),
    questions: [
      ...questionsOf('reworded', 'ask', REWORDED, true),
      ...questionsOf('no shared word', 'far', FAR, false),
    ],
  };
}
