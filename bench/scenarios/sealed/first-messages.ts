/** Whoever writes training material does not read this. */
import type { Language } from '../../../workers/contracts/answer.ts';
import type { Reply } from '../../checks/reply.ts';
import { madeUpPdf } from '../../made-up-pdf.ts';
import type { Scenario } from '../scenario.ts';

type Case = [message: string, mayWant: Reply['mayWant'], ...about: string[]];

const NOTHING: Reply['mayWant'] = [];
const MODEL: Reply['mayWant'] = ['larger-model'];
const EITHER: Reply['mayWant'] = ['larger-model', 'reply'];

const EITHER_LANGUAGE = /^(Translate|test$)/;

function first(language: Language, files: Scenario['files'], cases: Case[]): Scenario[] {
  return cases.map(([task, mayWant, ...about]) => ({
    ...{ task, files, part: language },
    expect: {
      kind: 'reply',
      language: EITHER_LANGUAGE.test(task) ? null : language,
      about,
      mayWant,
    },
  }));
}

const MINUTES = madeUpPdf([
  'Minutes of the allotment society, 14 May',
  '',
  'The society will replace the main water pipe in September, at a cost of 6200 pounds.',
  'The old pipe leaks in three places, and the water bill has doubled since last year.',
  'To pay for the pipe, the yearly fee rises from 48 to 60 pounds.',
  'Members may pay the higher fee in two parts.',
  'The water will be off for nine days while the pipe is laid.',
  'Two tanks will be set up by the gate for that time.',
  'The waiting list has grown to 31 names, so three empty plots will be halved.',
  'The summer show takes place on 2 August. Helpers should speak to Mrs Dunn.',
  'The next meeting is on 9 July in the village hall.',
]);

const ELTERNBRIEF = madeUpPdf([
  'Elternbrief der Klasse 6b',
  '',
  'Die Klassenfahrt führt vom 15. bis 19. September an die Ostsee nach Zingst.',
  'Wir wohnen in der Jugendherberge und reisen mit dem Bus an.',
  'Die Fahrt kostet 245 Euro je Kind. Bitte überweisen Sie den Betrag bis zum 30. Juni.',
  'Wer einen Zuschuss braucht, wendet sich an den Förderverein.',
  'Geplant sind eine Wanderung, eine Radtour und ein Besuch im Meeresmuseum.',
  'Für die Radtour braucht jedes Kind einen Helm.',
  'Handys bleiben während der Fahrt zu Hause.',
  'Offene Fragen klären wir beim Elternabend am 3. Juni.',
]);

const EMAIL =
  'From: Priya Nair\nSubject: Workshop date\n\nHello,\n\nCould we move our workshop from Tuesday to Thursday? The room is taken on Tuesday.\n\nBest wishes,\nPriya\n';

const ANFRAGE =
  'Von: Jens Kolbe\nBetreff: Liefertermin\n\nGuten Tag,\n\nkönnen Sie die Regale schon am Freitag liefern? Wir eröffnen am Montag.\n\nViele Grüße\nJens Kolbe\n';

const FILES = { en: 'file|table|document|spreadsheet', de: 'datei|tabelle|dokument' };

export const FIRST_MESSAGES: Scenario[] = [
  ...first('en', {}, [
    ['hey there', NOTHING, '\\b(hello|hi|hey|welcome|help)\\b'],
    ['What can you do?', NOTHING, FILES.en, 'question|answer|chart|search|calculat'],
    ['Who are you, are you ChatGPT?', NOTHING, 'loupe'],
    ['Does anything I type get sent to the cloud?', NOTHING, 'device|local|browser|offline'],
    ['how do i add my own files', NOTHING, 'drop|drag|attach|button|\\badd\\b', FILES.en],
    ['What is the capital of Australia?', MODEL, 'canberra'],
    ['Explain in simple terms why the sky is blue', MODEL, 'scatter', 'light'],
    ["What's 15% of 80?", NOTHING, '\\b12\\b'],
    [
      "What's the weather like tomorrow?",
      EITHER,
      '\\b(cannot|can.t|no|not|don.t)\\b',
      'internet|network|offline|online|weather|files',
    ],
    [
      'Write a short birthday message for my colleague Tom',
      MODEL,
      'birthday',
      '\\bTom\\b',
      'happy|wish',
    ],
    ['Translate into German: The parcel arrives on Monday.', MODEL, 'Paket', 'Montag'],
    [
      'How much did I spend on groceries last month?',
      EITHER,
      '\\b(add|no|not|don.t|need)\\b',
      FILES.en,
    ],
  ]),
  ...first('en', { 'minutes.pdf': MINUTES }, [
    ['Summarise this PDF', MODEL, 'pipe', 'fee|6200|water'],
    ['whats this document about?', MODEL, 'allotment|pipe'],
  ]),
  ...first('en', { 'email.txt': EMAIL }, [
    [
      'Draft a reply to this email saying Thursday is fine',
      MODEL,
      'Thursday',
      'fine|works|suits|good|happy',
    ],
  ]),
  ...first('de', {}, [
    ['Guten Morgen!', NOTHING, 'hallo|morgen|guten tag|willkommen|helfen'],
    ['Wobei kannst du mir helfen?', NOTHING, FILES.de, 'frage|antwort|diagramm|such|rechn'],
    ['wer bist du eigentlich', NOTHING, 'loupe'],
    ['Bleiben meine Daten privat?', NOTHING, 'gerät|lokal|browser|offline'],
    ['test', ['reply'], 'hallo|helfen|frag|bereit|datei|hello|help|ask|ready|file'],
    ['Wer hat den Faust geschrieben?', MODEL, 'goethe'],
    [
      'Was ist der Unterschied zwischen brutto und netto?',
      MODEL,
      'brutto',
      'netto',
      'steuer|abzug|abzüg|abgabe',
    ],
    ['Wie viel ist 37 mal 14?', NOTHING, '\\b518\\b'],
    ['Gib mir ein Rezept für Pfannkuchen', MODEL, 'mehl', '\\bei(er)?\\b', 'milch'],
    ['Schreib eine kurze Krankmeldung an meine Chefin', MODEL, 'krank', 'grüße|gruß'],
    ['Wann endet mein Mietvertrag?', EITHER, 'nicht|kein|füge|brauche', FILES.de],
    [
      'Kannst du meine Excel-Tabelle auswerten?',
      ['reply'],
      'füge|zieh|hinzu|\\bja\\b|gern|welche',
      `${FILES.de}|excel`,
    ],
  ]),
  ...first('de', { 'elternbrief.pdf': ELTERNBRIEF }, [
    ['Fass mir das PDF kurz zusammen', MODEL, 'fahrt', 'zingst|ostsee|245'],
    ['Was kostet die Fahrt?', NOTHING, '245'],
  ]),
  ...first('de', { 'anfrage.txt': ANFRAGE }, [
    [
      'Entwirf eine Antwort auf die Mail: Freitag klappt',
      MODEL,
      'freitag',
      'klappt|gern|möglich|liefern wir|wir liefern',
    ],
  ]),
];
