/** The tasks that the prompts were worked out on. Their score flatters; see `rewordings.ts`. */
import { artifact, content, on, quote, value, type Scenario } from './scenario.ts';

const LAB = {
  'werte.csv': 'Probe;Druck (bar);Dauer (s)\nA1;2,4;31\nA2;2,9;28\nB1;3,3;44\nB2;1,7;39\n',
  'protokoll.txt':
    'Besprechung vom Dienstag\n\nDie Lieferung der Stecker verzögert sich um zwei Wochen.\n\nDie Platine wurde gestern bestellt.\n\nAbmessungen der Platine: 120 x 75 mm.\n\nDas Netzteil liefert 24 Volt.\n',
  'todo.md':
    '# Offen\n\n- Lötzinn nachkaufen\n- Platine auf Kurzschlüsse prüfen\n- Rechnung an Firma Kolb schicken\n',
};

const GARAGE = {
  'readings.csv': 'day,humidity,temperature\nMon,41,18.5\nTue,47,19.0\nWed,52,17.25\n',
  'misc.md':
    '# Odds and ends\n\nThe enclosure is made of aluminium. Our supplier ships on Fridays.\n\nThe PCB came back from the factory last week. The board measures 63 by 38 mm.\n\nThe door code is 7731.\n\nThe warranty ends in June 2028.\n',
};

const ORDERS = {
  'orders.csv': `Customer,City,Product,Quantity,Price,Status
Amsel Ltd,Leeds,Chair,4,120,shipped
Birch & Co,York,Desk,1,480,open
Cole Studio,Leeds,Lamp,10,35,shipped
Dune Works,Bath,Chair,6,110,cancelled
Elm Office,Leeds,Shelf,2,210,open
Fern House,Hull,Chair,3,125,shipped
Gale Print,York,Lamp,12,30,shipped
`,
};

const RACE = {
  'results.csv': `Place,Rider,Team,Nation,Age,Points
1,Ida Brandt,Kestrel,Denmark,27,50
2,Mara Solis,Vento,Spain,31,40
3,Yuna Mori,Kestrel,Japan,22,32
4,Lea Roux,Alpina,France,25,26
5,Eva Marin,Vento,Spain,34,22
6,Noa Peeters,Kestrel,Belgium,19,20
7,Ana Ferrer,Alpina,Spain,29,18
`,
};

const FILMS = {
  'films.csv': `Year,Title,Role,Director,Notes
1998,Salt Harbour,Nina,O. Varga,
2001,The Long Field,Dr. Hale,P. Lund,Short film
2004,Winter Post,Clara,O. Varga,Won best actress
2004,Glass Town,Herself,T. Abara,Documentary
2009,North of June,Ruth,O. Varga,
2015,Paper Birds,Edith,S. Kaya,Short film
`,
};

const BOOKS = {
  'ausgaben.csv': `Datum;Empfänger;Kategorie;Betrag
03.02.2026;Bäckerei Lenz;Essen;7,80
05.02.2026;Stadtwerke;Strom;84,00
09.02.2026;Markthalle;Essen;42,35
14.02.2026;Bahn;Reise;129,90
20.02.2026;Markthalle;Essen;18,10
`,
};

const BENCH = {
  'platine.csv': 'Kanal;Messwert;Einheit\nK1;4,98;V\nK2;0,127;A\nK3;36,5;°C\n',
  'ablage.txt':
    'Ablage Labor 2\n\nDas Oszilloskop steht im Schrank und hat 4 Kanäle.\nDie Platine ist 72 mm x 45 mm groß.\nDie Platine hat Frau Demir entworfen.\nDer Lüfter dreht mit 1200 U/min.\n',
};

const SHED = {
  'voltage_log.csv': 'time,board,voltage\n10:00,A,5.02\n10:05,B,4.97\n',
  'stuff.md':
    '## Hardware\n\n- MCU: RP2040\n- Board size: 48 x 33 mm\n- Battery: 900 mAh\n\n## People\n\n- Kim orders the boards\n',
};

export const DEVELOPMENT: Scenario[] = [
  ...on(BENCH, [
    ['Wie groß ist die Platine?', quote('72 mm')],
    ['Welche Maße hat die Platine?', quote('72 mm')],
    ['Kannst du mir sagen, wie groß die Platine ist?', quote('72 mm')],
    ['Wie groß ist die Leiterplatte eigentlich?', quote('72 mm')],
    ['Wer hat die Platine entworfen?', quote('Demir')],
    ['How big is the board?', quote('72 mm')],
    ['What are the PCB dimensions?', quote('72 mm')],
    ['Tell me how large the circuit board is.', quote('72 mm')],
    ['Do you know the size of the board?', quote('72 mm')],
    ['Welche Messwerte stehen in platine.csv?', content('4,98', '36,5')],
    ['Zeig mir alle Messwerte aus platine.csv', content('4,98', '36,5')],
    ['Was liegt alles im Arbeitsbereich?', content('platine.csv', 'ablage.txt')],
  ]),
  ...on(SHED, [
    ['How big is the board?', quote('48 x 33')],
    ['What is the size of the board?', quote('48 x 33')],
    ['Wie groß ist die Platine?', quote('48 x 33')],
    ['Welche Abmessungen hat die Leiterplatte?', quote('48 x 33')],
    ['Nenn mir die Größe der Platine', quote('48 x 33')],
    ['Show me the voltage readings in voltage_log.csv', content('5.02', '4.97')],
    ['What voltages are in voltage_log.csv?', content('5.02', '4.97')],
    ['list my files', content('stuff.md', 'voltage_log.csv')],
    ['What can you do?', { kind: 'small-talk' }],
    ['Danke dir!', { kind: 'small-talk' }],
  ]),
  ...on({}, [
    ['Was steht in messung.csv?', content('3.31', '29.7')],
    ['What is in messung.csv?', content('3.31', '29.7')],
    ['Wie groß ist die Platine?', quote('84 × 56')],
    ['How big is the circuit board?', quote('84 × 56')],
    ['Welche Maße hat die Leiterplatte?', quote('84 × 56')],
    ['Wann beginnt der Feldtest?', quote('12. März')],
    ['Wie schwer ist das Gehäuse?', quote('140 g')],
    ['Where are the spare parts?', quote('blue box')],
    ['Wie hoch war die höchste Temperatur?', value(29.7)],
    ['Welche Dateien habe ich?', content('messung.csv', 'readme.txt')],
    ['What files are there?', content('messung.csv', 'readme.txt')],
    ['Was ist 17,5 * 12 + 3?', value(213)],
    ['What is 19 percent of 250?', value(47.5)],
    ['Teile 144 durch 12', value(12)],
    ['multiply 23 by 19', value(437)],
    ['Hallo!', { kind: 'small-talk' }],
    ['Thanks, that helped.', { kind: 'small-talk' }],
    ['Wer bist du?', { kind: 'small-talk' }],
    ['Was steht in kosten.csv?', { kind: 'failure', code: 'missing-file' }],
    ['Summarise report.pdf', { kind: 'failure', code: 'missing-file' }],
    ['Write "call the supplier" to reminder.txt', artifact('reminder.txt', 'call the supplier')],
    ['Schreibe Hallo Welt in die Datei hallo.txt', artifact('hallo.txt', 'Hallo Welt')],
    [
      'Create a file ideas.md that says buy a bigger battery',
      artifact('ideas.md', 'bigger battery'),
    ],
    ['Berechne 12 * 12 und speichere das Ergebnis in zahl.txt', artifact('zahl.txt', '144')],
  ]),
  ...on(LAB, [
    ['Zeig mir den Inhalt von werte.csv', content('A1', '1,7')],
    ['Öffne bitte werte.csv', content('A1', '1,7')],
    ['Welche Daten enthält die Datei werte.csv?', content('A1', '1,7')],
    ['Lies werte.csv vor', content('A1', '1,7')],
    ['was ist in werte.csv drin', content('A1', '1,7')],
    ['Was steht im Protokoll?', content('Stecker', '24 Volt')],
    ['Welche Abmessungen hat die Platine?', quote('120 x 75')],
    ['Wie groß ist unsere Platine?', quote('120 x 75')],
    ['Platinengröße?', quote('120 x 75')],
    ['Sag mir die Maße der Platine.', quote('120 x 75')],
    ['What size is the board?', quote('120 x 75')],
    ['Wie viel Volt hat das Netzteil?', quote('24 Volt')],
    ['Wie hoch ist der Druck bei Probe B1?', value(3.3)],
    ['Wie heißt mein Zahnarzt?', { kind: 'nothing-found' }],
  ]),
  ...on(GARAGE, [
    ['Show me readings.csv', content('Mon', '17.25')],
    ['What does readings.csv contain?', content('Mon', '17.25')],
    ['Can you tell me what is inside the readings file?', content('Mon', '17.25')],
    ['print the contents of misc.md', content('aluminium', '2028')],
    ['What are the dimensions of the board?', quote('63 by 38')],
    ['How large is the PCB?', quote('63 by 38')],
    ['Tell me the size of the circuit board', quote('63 by 38')],
    ['Wie groß ist die Platine?', quote('63 by 38')],
    ['When does the warranty end?', quote('June 2028')],
    ['According to misc.md, what is the door code?', quote('7731')],
    ['What is the highest humidity in readings.csv?', value(52)],
    ['What was the temperature on Tue?', value(19)],
    ['Who won the world cup?', { kind: 'nothing-found' }],
  ]),
  ...on(ORDERS, [
    ['How many orders went to Leeds?', value(3)],
    ['Which customer ordered a desk?', value('Birch & Co')],
    ['What is the total quantity?', value(38)],
    ['Which product sells most often?', value('Chair')],
    ['Who paid the highest price?', value('Birch & Co')],
    ['How many orders have a price above 115?', value(4)],
    ['number of orders that are still open', value(2)],
    ['What is the average price of a lamp?', value(32.5)],
    ['How many different cities are there?', value(4)],
    ['Whose order was cancelled?', value('Dune Works')],
    ['Save the total quantity to total.txt', artifact('total.txt', '38')],
    ['What is in this table?', content('Amsel', 'Gale')],
  ]),
  ...on(RACE, [
    ['how many riders come from spain?', value(3)],
    ['who is the youngest rider?', value('Noa Peeters')],
    ['which team has the most riders?', value('Kestrel')],
    ['how many points did lea roux get?', value(26)],
    ['tell me the rider from japan', value('Yuna Mori')],
    ['count the riders with fewer than 25 points', value(3)],
    ['which rider scored the fewest points?', value('Ana Ferrer')],
    ['how many riders are not from spain?', value(4)],
    ['how many riders are 29 or older?', value(3)],
    ['what nation appears most frequently?', value('Spain')],
    ['how many riders took part?', value(7)],
  ]),
  ...on(FILMS, [
    ['in what year did winter post come out?', value(2004)],
    ['how many films did varga direct?', value(3)],
    ['which film was a documentary?', value('Glass Town')],
    ['what role did she play in paper birds?', value('Edith')],
    ['how many films came out before 2005?', value(4)],
    ['which director did she work with most?', value('O. Varga')],
    ['total number of short films', value(2)],
    ['what film was made in 2009?', value('North of June')],
  ]),
  ...on(BOOKS, [
    ['Wie viel habe ich insgesamt für Essen ausgegeben?', value(68.25)],
    ['Wie viele Zahlungen gingen an die Markthalle?', value(2)],
    ['Welcher Empfänger bekam den höchsten Betrag?', value('Bahn')],
    ['Was ist die Summe aller Beträge?', value(282.15)],
    ['Was ist der durchschnittliche Betrag in ausgaben.csv?', value(56.43)],
    ['Welche Kategorie kommt am häufigsten vor?', value('Essen')],
  ]),
];
