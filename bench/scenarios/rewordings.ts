/**
 * The two everyday questions, "what is in this file?" and "how big is the board?", in other words
 * and on other files. No prompt was worked out on these: keep it so, or write new ones.
 */
import { content, on, quote, type Scenario } from './scenario.ts';

const WORKSHOP = {
  'pruefstand_07.csv': 'Lauf;Drehzahl;Moment (Nm)\n1;1450;8,25\n2;1720;7,90\n3;2310;6,45\n',
  'journal.md':
    '# KW 14\n\nDie Steckverbinder sind endlich eingetroffen.\n\nHerr Okafor hat die Platine bestückt.\n\nDie fertige Platine ist 97 mm lang und 61 mm breit.\n\nNächste Woche folgt die Klimakammer bei 60 Grad.\n',
};

const STUDIO = {
  'samples-march.csv': 'id,weight_g,colour\ns1,14.2,red\ns2,9.75,green\ns3,21.0,blue\n',
  'handover.txt':
    'Handover for the audio mixer\n\nThe knobs arrive on 9 May.\n\nWe soldered the main board on Tuesday.\n\nThe board is 152 x 88 mm with two copper layers.\n\nThe power supply gives 15 V.\n',
};

export const CORE: Scenario[] = on({}, [
  ['Was steht in messung.csv?', content('09:00', '3.31', '29.7')],
  ['Wie groß ist die Platine?', quote('84 × 56')],
]);

export const REWORDINGS: Scenario[] = [
  ...on(WORKSHOP, [
    ['Kannst du mir zeigen, was in pruefstand_07.csv steht?', content('1450', '6,45')],
    ['Ich möchte den Inhalt von pruefstand_07.csv sehen.', content('1450', '6,45')],
    ['Welche Werte hat pruefstand_07.csv?', content('1450', '6,45')],
    ['pruefstand_07.csv bitte anzeigen', content('1450', '6,45')],
    ['Which figures are stored in pruefstand_07.csv?', content('1450', '6,45')],
    ['Welche Größe hat die Platine?', quote('97 mm')],
    ['Wie sind die Abmessungen unserer Platine?', quote('97 mm')],
    ['Weißt du, wie groß die Platine geworden ist?', quote('97 mm')],
    ['Wie viele Millimeter misst die Leiterplatte?', quote('97 mm')],
    ['What are the measurements of the circuit board?', quote('97 mm')],
  ]),
  ...on(STUDIO, [
    ["What's inside samples-march.csv?", content('14.2', 'blue')],
    ['Let me see samples-march.csv', content('14.2', 'blue')],
    ['Could you read out samples-march.csv for me?', content('14.2', 'blue')],
    ['Display the data in samples-march.csv.', content('14.2', 'blue')],
    ['Was ist der Inhalt der Datei samples-march.csv?', content('14.2', 'blue')],
    ['How big is our board?', quote('152 x 88')],
    ['I need the dimensions of the main board.', quote('152 x 88')],
    ['what size is the pcb', quote('152 x 88')],
    ['How long and how wide is the circuit board?', quote('152 x 88')],
    ['Welche Maße hat das Board?', quote('152 x 88')],
  ]),
];
