/** A long, dull text with facts planted evenly through it. */
import { Chance } from './tuning/chance.ts';

export const PLANTED = [
  ['The ferry to Skarholm leaves at 06:45.', 'When does the ferry to Skarholm leave?', '06:45'],
  ['The greenhouse padlock opens with 4471.', 'What opens the greenhouse padlock?', '4471'],
  ['The harpsichord was tuned by Ms Okafor.', 'Who tuned the harpsichord?', 'Okafor'],
  ['The new telescope cost 1280 euros.', 'What did the telescope cost?', '1280'],
  ['The canoes are stored in Lindenau.', 'Where are the canoes stored?', 'Lindenau'],
  ['The orchard yielded 312 crates.', 'How many crates did the orchard yield?', '312'],
  ['The lighthouse reopens on 9 October.', 'When does the lighthouse reopen?', '9 October'],
  ['The chess trophy went to Mr Vidal.', 'Who got the chess trophy?', 'Vidal'],
].map(([sentence = '', question = '', answer = '']) => ({ sentence, question, answer }));

const WHO = 'the board,the members,the guests,the helpers,the parents,the neighbours'.split(',');
const DID = 'talked about,looked into,put off,agreed on,asked about,came back to'.split(',');
const WHAT = 'the rota,the seating,the newsletter,the cleaning,the parking,the menu'.split(',');
const WHEN = 'after lunch,in the morning,at some length,once more,without a vote,late'.split(',');

export function chronicle(characters: number): string {
  const chance = new Chance(1);
  const filler = () =>
    `${[WHO, DID, WHAT, WHEN].map((words) => chance.pick(words)).join(' ')}.`.replace('t', 'T');
  const paragraphs: string[] = [];
  for (const [at, { sentence }] of PLANTED.entries()) {
    paragraphs.push(`${filler()} ${sentence}`);
    while (paragraphs.join('\n\n').length < (characters * (at + 1)) / PLANTED.length)
      paragraphs.push([filler(), filler(), filler()].join(' '));
  }
  return paragraphs.join('\n\n');
}
