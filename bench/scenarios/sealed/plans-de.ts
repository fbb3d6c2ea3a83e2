/** Sealed: whoever works on the agent or its training data does not read this. */
import type { Scenario } from '../scenario.ts';
import { cents, daysBetween, diceOf, payments, Records } from '../plans/records.ts';
import { drawn, file, kept, saved, tasksOn, told } from '../plans/wanted.ts';

const dice = diceOf(21);

const konto = new Records(
  payments(22, daysBetween('2025-04-01', '2025-10-14', 60), [
    ['Hausverwaltung Reuter', 'Miete', 'Wohnen', 655, 655],
    ['Edeka Center', 'Lebensmittel', 'Essen', 22, 105],
    ['Deutsche Bahn', 'Fahrkarte', 'Verkehr', 14, 90],
    ['Löwen-Apotheke', 'Medikamente', 'Gesundheit', 5, 42],
    ['Wochenmarkt', 'Obst und Gemüse', 'Essen', 7, 31],
    ['Stadtbus', 'Busticket', 'Verkehr', 3, 12],
  ]).map((it) => ({
    Buchungstag: it.day,
    Name: it.name,
    Verwendungszweck: it.purpose,
    Betrag: -it.amount,
    kind: it.kind,
  })),
);

const PREISE = { Honig: 7.9, Käse: 12.45, Saft: 3.35, Eier: 4.2 };

const hofladen = new Records(
  daysBetween('2025-05-03', '2025-09-27', 56).map((Tag, at) => {
    const [Ware, preis] = dice.among(Object.entries(PREISE));
    const [Stand, Menge] = [dice.among(['Hof', 'Marktplatz', 'Bahnhof']), dice.whole(3, 40)];
    return { Beleg: `V${701 + at}`, Tag, Stand, Ware, Menge, Umsatz: cents(preis * Menge) };
  }),
);

const mitglieder = new Records(
  'Ahrens Bauer Celik Dorn Ebert Fuchs Graf Haas Imhof Jansen Krüger Lorenz Maurer Nowak Otte Pohl Quandt Rieger Seidel Thiel Ulrich Vogt Winkler Zander'
    .split(' ')
    .map((Name, at) => ({
      Name,
      Abteilung: dice.among(['Turnen', 'Handball', 'Tennis']),
      Alter: dice.whole(9, 74),
      Beitrag: dice.whole(120, 480) / 2,
      Status: at % 4 === 2 ? 'offen' : 'bezahlt',
    })),
);

const fahrten = new Records(
  daysBetween('2025-01-07', '2025-06-26', 46).map((Datum, at) => ({
    ...{ Fahrt: `F${401 + at}`, Datum },
    Fahrer: dice.among(['Henning', 'Sommer', 'Petrovic']),
    Ziel: dice.among(['Bremen', 'Kassel', 'Erfurt', 'Lübeck']),
    Kilometer: dice.whole(40, 420),
    Kosten: dice.money(12, 140),
  })),
);

const QUITTUNGEN = {
  'quittung-baumarkt.txt':
    'Baumarkt Eckert\nIndustriestraße 11, Gera\n\nDatum: 03.06.2025\nLatten 38,40\nSchrauben 6,95\nSumme: 45,35 EUR\n',
  'quittung-getraenke.txt':
    'Getränke Pohlmann\n\nDatum: 12.06.2025\nWasser 27,60\nApfelschorle 41,20\nSumme: 68,80 EUR\nVielen Dank!\n',
  'quittung-druck.txt':
    'Copyshop am Dom\nDomplatz 5, Erfurt\n\nDatum: 17.06.2025\nPlakate 96,00\nHandzettel 33,15\nSumme: 129,15 EUR\n',
};

const VERTRAG = {
  'vertrag.txt': `Mitgliedsvertrag des Fitnessstudios Aktivpunkt

Der Monatsbeitrag beträgt 34 Euro und wird jeweils am Ersten abgebucht.

Die Mindestlaufzeit beträgt achtzehn Monate. Danach verlängert sich der Vertrag jeweils um einen Monat.

Die Kündigungsfrist beträgt sechs Wochen. Die Kündigung braucht die Textform.

Das Studio ist werktags von 6 bis 23 Uhr geöffnet, am Wochenende von 9 bis 20 Uhr.

Für eine verlorene Mitgliedskarte werden 15 Euro berechnet.

Für Wertsachen in den Spinden übernimmt das Studio keine Haftung.
`,
};

const jeWare = hofladen.by('Ware', 'Umsatz');
const jeFahrer = fahrten.by('Fahrer', 'Kilometer');
const juli = hofladen.during('Tag', '2025-07').sum('Umsatz');
const sommer = fahrten.where(({ Fahrer }) => Fahrer === 'Sommer').sum('Kilometer');
const belege = [
  ['2025-06-03|03.06.2025', 45.35],
  ['2025-06-12|12.06.2025', 68.8],
  ['2025-06-17|17.06.2025', 129.15],
];

export const GERMAN: Scenario[] = [
  ...tasksOn(
    'de',
    { 'konto.csv': konto.csv('de', ['Buchungstag', 'Name', 'Verwendungszweck', 'Betrag']) },
    [
      [
        'Ordne meine Ausgaben den Kategorien Wohnen, Essen, Verkehr und Gesundheit zu. Bilde dann die Summe pro Kategorie und leg sie als haushalt.xlsx ab.',
        saved('haushalt.xlsx', ...konto.by('kind', 'Betrag')),
      ],
      [
        'Summiere die Beträge vom letzten Quartal nach Name, zeichne ein Balkendiagramm davon und schreib beides in ein Word-Dokument',
        drawn(konto.during('Buchungstag', '2025-07', '2025-09').by('Name', 'Betrag'), '.docx'),
      ],
      [
        'was hab ich insgesamt bei der Deutsche Bahn gelassen? und merk dir bitte, dass meine Bahncard im November ausläuft',
        told(konto.where(({ Name }) => Name === 'Deutsche Bahn').sum('Betrag')),
        kept('Bahncard', 'November'),
      ],
    ],
  ),
  ...tasksOn('de', { 'hofladen.csv': hofladen.csv('de') }, [
    [
      'Ermittle den Umsatz je Ware, stell ihn als Tortendiagramm dar und erstelle daraus einen Bericht saison.docx',
      file('saison.docx', { facts: jeWare, chart: jeWare }),
    ],
    ['Wie hoch war der Umsatz im Juli? Davon bitte 7 % ausrechnen.', told(juli), told(juli * 0.07)],
    [
      'Für die Steuerberaterin:\n1. Gesamtumsatz\n2. Umsatz pro Monat\n3. Menge je Ware\n4. Diagramm vom Umsatz je Stand\n5. alles zusammen als steuer.html',
      file('steuer.html', {
        facts: [
          [hofladen.sum('Umsatz')],
          ...hofladen.perMonth('Tag', 'Umsatz'),
          ...hofladen.by('Ware', 'Menge'),
        ],
        chart: hofladen.by('Stand', 'Umsatz'),
      }),
    ],
    [
      'Filtere die Verkäufe am Stand Bahnhof heraus und exportiere sie nach bahnhof.xlsx, anschließend möchte ich wissen, welche Menge dort insgesamt verkauft wurde.',
      file(
        'bahnhof.xlsx',
        hofladen.only('Beleg', ({ Stand }) => Stand === 'Bahnhof'),
      ),
      told(hofladen.where(({ Stand }) => Stand === 'Bahnhof').sum('Menge')),
    ],
    [
      'mach mal ein dashboard vom hofladen und speicher mir noch den umsatz je stand als staende.csv',
      saved('.html', 'V701', 'V756'),
      saved('staende.csv', ...hofladen.by('Stand', 'Umsatz')),
    ],
  ]),
  ...tasksOn('de', { 'mitglieder.csv': mitglieder.csv('de') }, [
    [
      'Zeig mir alle Mitglieder mit Status offen. Speichere die Liste als mahnung.csv. Wie viel Beitrag ist das zusammen?',
      file(
        'mahnung.csv',
        mitglieder.only('Name', ({ Status }) => Status === 'offen'),
      ),
      told(mitglieder.where(({ Status }) => Status === 'offen').sum('Beitrag')),
    ],
    [
      'Zähle die Mitglieder pro Abteilung, berechne das durchschnittliche Alter je Abteilung und fasse beides in versammlung.md zusammen',
      saved(
        'versammlung.md',
        ...mitglieder.by('Abteilung', ({ count }) => count),
        ...mitglieder.by('Abteilung', (it) => it.mean('Alter')),
      ),
    ],
    [
      'Kannst du die Beiträge nach Abteilung aufsummieren und mir das dann als Grafik zeigen?',
      drawn(mitglieder.by('Abteilung', 'Beitrag')),
    ],
    [
      'Zuerst die Summe aller Beiträge, dann das Ergebnis durch 12 teilen.',
      told(mitglieder.sum('Beitrag')),
      told(mitglieder.sum('Beitrag') / 12),
    ],
  ]),
  ...tasksOn('de', { 'fahrtenbuch.csv': fahrten.csv('de') }, [
    [
      '- Kilometer je Fahrer\n- Diagramm dazu\n- Kosten je Ziel\n- alles in eine Word-Datei',
      file('.docx', { facts: [...jeFahrer, ...fahrten.by('Ziel', 'Kosten')], chart: jeFahrer }),
    ],
    [
      'Addiere die Kilometer von Sommer, multipliziere sie mit 0,30 und schreib das Ergebnis in erstattung.txt',
      saved('erstattung.txt', sommer * 0.3),
    ],
    [
      'Such die Fahrten über 300 Kilometer raus, sichere sie als lang.csv und mach aus der Datei ein ZIP namens fahrten.zip',
      file(
        'lang.csv',
        fahrten.only('Fahrt', ({ Kilometer }) => Kilometer > 300),
      ),
      file(
        'fahrten.zip',
        fahrten.only('Fahrt', ({ Kilometer }) => Kilometer > 300),
      ),
    ],
    [
      'Ich bräuchte die Kosten je Fahrer im ersten Quartal 2025. Das Ganze dann bitte als Excel-Tabelle.',
      saved('.xlsx', ...fahrten.during('Datum', '2025-01', '2025-03').by('Fahrer', 'Kosten')),
    ],
  ]),
  ...tasksOn('de', QUITTUNGEN, [
    [
      'Hol aus jeder Quittung Datum und Summe, trag alles in sommerfest.csv ein und rechne aus, was es zusammen gekostet hat',
      saved('sommerfest.csv', ...belege),
      told(243.3),
    ],
    [
      'Datum und Summe aus den Quittungen ziehen, danach als Word-Dokument speichern',
      saved('.docx', ...belege),
    ],
  ]),
  ...tasksOn('de', VERTRAG, [
    [
      'Schau im Vertrag nach, wie lang die Kündigungsfrist ist. Wie lang ist die Mindestlaufzeit? Schreib mir beides in studio.md.',
      file('studio.md', {
        facts: [['sechs Wochen'], ['achtzehn Monate']],
        without: ['Wertsachen'],
      }),
    ],
    [
      'Wie hoch ist der Monatsbeitrag laut Vertrag? Rechne das mal 12, und merke dir, dass ich im Februar kündigen will.',
      told(34),
      told(408),
      kept('Februar', 'kündigen'),
    ],
  ]),
];
