/** Made-up tables, and everyday questions on them. */
import type { DrivenApp } from '../../cli/driver.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import { ACCOUNT, SALES } from '../scenarios/ledger.ts';
import type { Scenario } from '../scenarios/scenario.ts';

export interface Chat {
  files: Scenario['files'];
  questions: string[];
}

const single = (name: string, table: string, question: string): Chat => ({
  files: { [name]: table },
  questions: [question],
});

/** The first task of a page also loads code. */
export const WARM_UP: Chat = { files: ACCOUNT, questions: ['Wie viele Buchungen gibt es?'] };

/** Each meets its table for the first time, so the cache holds next to nothing for it. */
export const FIRST_QUESTIONS: Chat[] = [
  single(
    'ferries.csv',
    'Ferry,Harbour,Seats,Built\nTern,Oban,120,1998\nPuffin,Mallaig,85,2011\nSkua,Oban,240,2019\n',
    'How many seats do the ferries from Oban have in total?',
  ),
  single(
    'ernte.csv',
    'Sorte;Beet;Ertrag (kg);Reihen\nMöhre;Nord;14,5;3\nLauch;Süd;8,2;2\nKürbis;Nord;31;1\n',
    'Welche Sorte hatte den höchsten Ertrag?',
  ),
  single(
    'loans.csv',
    'Title,Reader,Days,Fee\nSalt Roads,Imani,21,0\nLow Tide,Piet,34,2.5\nKilns,Imani,9,0\n',
    'Who borrowed Low Tide?',
  ),
  single(
    'kurse.csv',
    'Kurs;Raum;Plätze;Preis\nTöpfern;Keller;8;95\nChor;Saal;40;30\nTango;Saal;24;70\n',
    'Wie viele Kurse finden im Saal statt?',
  ),
  single(
    'hives.csv',
    'Hive,Site,Frames,Honey\nA1,Orchard,10,18\nA2,Orchard,12,26\nB1,Heath,8,13\n',
    'What is the average number of frames?',
  ),
];

export const ONE_CHAT: Chat = {
  files: SALES,
  questions: [
    'What is the total revenue?',
    'Which item had the most units?',
    'How many sales were in the East region?',
    'What is the average revenue in the West region?',
    'In which region was the Grill sold?',
  ],
};

/** The log of each question's task. The workspace is left as it was. */
export async function logsOf(app: DrivenApp, { files, questions }: Chat, seed: number) {
  await app.call('newSession');
  for (const [name, text] of Object.entries(files))
    await app.call('addFile', name, Buffer.from(text).toString('base64'));
  const logs: LogEvent[][] = [];
  for (const question of questions) logs.push(await app.call('run', question, seed, false));
  for (const name of Object.keys(files)) await app.call('removeFile', name);
  return logs;
}
