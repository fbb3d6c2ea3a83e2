/** Tasks of two to five steps. The planning was worked out on these, so their score flatters. */
import type { Scenario } from '../scenario.ts';
import { cents, daysBetween, diceOf, payments, Records } from './records.ts';
import { drawn, file, kept, saved, tasksOn, told } from './wanted.ts';

const dice = diceOf(1);

const card = new Records(
  payments(2, daysBetween('2025-04-02', '2025-10-09', 54), [
    ['Oakfield Lettings', 'Flat rent', 'Rent', 640, 640],
    ['Greenbasket Supermarket', 'Weekly groceries', 'Groceries', 35, 110],
    ['Northern Rail', 'Train ticket', 'Transport', 9, 60],
    ['Luigi Pizzeria', 'Dinner', 'Restaurants', 18, 70],
    ['Corner Food Market', 'Groceries', 'Groceries', 8, 40],
    ['City Buses', 'Bus fare', 'Transport', 3, 25],
  ]).map((it) => ({
    Date: it.day,
    Payee: it.name,
    Details: it.purpose,
    Amount: it.amount,
    kind: it.kind,
  })),
);

const PRICES = { Lamp: 34.9, Chair: 79.5, Desk: 189.9, Shelf: 54.25 };

const orders = new Records(
  daysBetween('2025-01-06', '2025-05-28', 44).map((Date, at) => {
    const [Product, price] = dice.among(Object.entries(PRICES));
    const [Region, Units] = [dice.among(['North', 'South', 'East', 'West']), dice.whole(1, 9)];
    return { Order: `A-${101 + at}`, Date, Region, Product, Units, Revenue: cents(price * Units) };
  }),
);

const INVOICES = {
  'invoice-alder.txt':
    'Alder Print Shop\n3 Quay Street, Bristol\n\nInvoice 5512\nDate: 2025-03-04\n\nFlyers 180.00\nDelivery 12.40\nTotal: 192.40 EUR\n',
  'invoice-birch.txt':
    'Birch Office Supplies\n\nInvoice 871\nDate: 2025-03-19\n\nToner 64.90\nPaper 21.35\nTotal: 86.25 EUR\nThank you for your order.\n',
  'invoice-cedar.txt':
    'Cedar IT Services\nUnit 9, Mill Park\n\nInvoice 20417\nDate: 2025-04-08\n\nSupport, April 310.00\nCable 7.80\nTotal: 317.80 EUR\n',
};

const LEASE = {
  'lease.txt': `Lease for the workshop at 12 Tanner Lane

The landlord is Marlow Estates. The tenant is Finch Ceramics.

The monthly rent is 860 euros, due on the third working day of each month.

The deposit is 2150 euros and is held in a separate account.

Either side may end the lease with a notice period of four months.

The tenant pays for electricity and water. The landlord maintains the roof, the heating and the yard.

Kilns may run only between 7 am and 8 pm. No goods may be stored in the stairwell.
`,
};

const giro = new Records(
  payments(3, daysBetween('2025-01-03', '2025-07-10', 54), [
    ['Wohnbau Elbe', 'Miete Wohnung', 'Miete', 710, 710],
    ['Supermarkt Frisch', 'Einkauf Lebensmittel', 'Lebensmittel', 25, 95],
    ['Tankstelle Nord', 'Benzin', 'Auto', 40, 85],
    ['Kino Astoria', 'Kinokarten', 'Freizeit', 12, 38],
    ['Bäckerei Krume', 'Brot und Brötchen', 'Lebensmittel', 4, 16],
    ['Schwimmbad Mitte', 'Eintritt', 'Freizeit', 5, 19],
  ]).map((it) => ({
    Datum: it.day,
    Empfänger: it.name,
    Zweck: it.purpose,
    Betrag: -it.amount,
    kind: it.kind,
  })),
);

const stunden = new Records(
  daysBetween('2025-02-03', '2025-05-27', 48).map((Datum, at) => ({
    ...{ Nr: `Z-${201 + at}`, Datum },
    Mitarbeiter: dice.among(['Albers', 'Yilmaz', 'Kowalski', 'Brandt']),
    Projekt: dice.among(['Webshop', 'Intranet', 'Messe']),
    Stunden: dice.whole(4, 36) / 4,
  })),
);

const RECHNUNGEN = {
  'rechnung-1.txt':
    'Malerbetrieb Sommer\nLindenweg 4, Kassel\n\nRechnung Nr. 3318\nDatum: 06.02.2025\n\nAnstrich Flur 420,00\nMaterial 58,30\nGesamtbetrag: 478,30 EUR\n',
  'rechnung-2.txt':
    'Elektro Funke\n\nRechnung Nr. 925\nDatum: 21.02.2025\n\nSteckdosen setzen 135,00\nAnfahrt 24,90\nGesamtbetrag: 159,90 EUR\nZahlbar ohne Abzug.\n',
  'rechnung-3.txt':
    'Glaserei Klar\nAm Markt 2, Fulda\n\nRechnung Nr. 7046\nDatum: 13.03.2025\n\nScheibe 212,45\nEinbau 80,00\nGesamtbetrag: 292,45 EUR\n',
};

const cardByKind = card.by('kind', 'Amount');
const amountsOf = (groups: [string, number][]) => groups.map(([, amount]) => amount);
const west = orders.where(({ Region }) => Region === 'West');
const jeProjekt = stunden.by('Projekt', 'Stunden');
const messe = stunden.where(({ Projekt }) => Projekt === 'Messe').sum('Stunden');

export const PLANS_DEVELOPMENT: Scenario[] = [
  ...tasksOn('en', { 'card.csv': card.csv('en', ['Date', 'Payee', 'Details', 'Amount']) }, [
    [
      "Total last quarter's spending by category, chart it, and put both in a Word report",
      file('.docx', {
        grouped: amountsOf(card.during('Date', '2025-07', '2025-09').by('kind', 'Amount')),
      }),
    ],
    [
      'Sort my card payments into Rent, Groceries, Transport and Restaurants. Then add up the amount for each category. I need the totals as budget.xlsx.',
      saved('budget.xlsx', ...cardByKind),
    ],
  ]),
  ...tasksOn('en', { 'orders.csv': orders.csv('en') }, [
    [
      'Work out the revenue by region, save it as regions.csv and draw a bar chart of it',
      saved('regions.csv', ...orders.by('Region', 'Revenue')),
      drawn(orders.by('Region', 'Revenue')),
    ],
    [
      '1. Total revenue\n2. Units sold per product\n3. A chart of revenue by month\n4. Put everything into summary.html',
      file('summary.html', {
        facts: [[orders.sum('Revenue')], ...orders.by('Product', 'Units')],
        chart: orders.perMonth('Date', 'Revenue'),
      }),
    ],
    [
      'get me the orders from the west, save em as west.xlsx and tell me how much revenue that is',
      file(
        'west.xlsx',
        orders.only('Order', ({ Region }) => Region === 'West'),
      ),
      told(west.sum('Revenue')),
    ],
    [
      'What was our revenue in March? And what is 19% of that?',
      told(orders.during('Date', '2025-03').sum('Revenue')),
      told(orders.during('Date', '2025-03').sum('Revenue') * 0.19),
    ],
  ]),
  ...tasksOn('en', INVOICES, [
    [
      'Pull the date and total out of each invoice into invoices.csv, then tell me what they add up to.',
      saved('invoices.csv', ['2025-03-04', 192.4], ['2025-03-19', 86.25], ['2025-04-08', 317.8]),
      told(596.45),
    ],
  ]),
  ...tasksOn('en', LEASE, [
    [
      'Look up the notice period in the lease, find out how much the deposit is, and remember that our contact at Marlow is Ms Okafor.',
      told('four months'),
      told(2150),
      kept('Marlow', 'Okafor'),
    ],
  ]),
  ...tasksOn('de', { 'giro.csv': giro.csv('de', ['Datum', 'Empfänger', 'Zweck', 'Betrag']) }, [
    [
      'Teile die Buchungen in Miete, Lebensmittel, Auto und Freizeit ein, summiere den Betrag je Kategorie und mach daraus ein Kreisdiagramm',
      drawn(giro.by('kind', 'Betrag')),
    ],
    [
      'Wie viel habe ich im letzten Quartal ausgegeben? Zeig mir außerdem den Betrag je Empfänger. Beides bitte in einen Word-Bericht.',
      // The second sentence may or may not keep to the quarter, so only its names are asked for.
      saved(
        '.docx',
        giro.during('Datum', '2025-04', '2025-06').sum('Betrag'),
        ...giro.by('Empfänger', 'Betrag').map(([name]) => name),
      ),
    ],
  ]),
  ...tasksOn('de', { 'stunden.csv': stunden.csv('de') }, [
    [
      'Rechne die Stunden pro Projekt zusammen, erstelle ein Diagramm dazu und pack beides in projekte.docx',
      file('projekte.docx', { facts: jeProjekt, chart: jeProjekt }),
    ],
    [
      '1) Einträge von Yilmaz heraussuchen\n2) als yilmaz.csv speichern\n3) Stunden je Mitarbeiter berechnen\n4) das als team.xlsx speichern',
      file(
        'yilmaz.csv',
        stunden.only('Nr', ({ Mitarbeiter }) => Mitarbeiter === 'Yilmaz'),
      ),
      saved('team.xlsx', ...stunden.by('Mitarbeiter', 'Stunden')),
    ],
    [
      'wieviele stunden gingen ins projekt messe, nimm das mal 85 und merk dir dass unser stundensatz 85 euro ist',
      told(messe),
      told(messe * 85),
      kept('Stundensatz', 85),
    ],
    [
      'Bau mir ein Dashboard zu stunden.csv und sag mir danach, welcher Mitarbeiter insgesamt die meisten Stunden hat.',
      saved('.html', stunden.sum('Stunden'), 'Z-201', 'Z-248'),
      told(stunden.leader('Mitarbeiter', 'Stunden')),
    ],
    [
      'Ich brauche die Stunden pro Monat als monate.md. Speichere außerdem die Stunden je Projekt als projekte.csv. Zum Schluss beide Dateien in abgabe.zip packen.',
      saved('monate.md', ...stunden.perMonth('Datum', 'Stunden')),
      saved('projekte.csv', ...jeProjekt),
      saved('abgabe.zip', 'monate.md', 'projekte.csv', ...jeProjekt),
    ],
  ]),
  ...tasksOn('de', RECHNUNGEN, [
    [
      'Lies Datum und Gesamtbetrag aus allen Rechnungen aus, speichere die Liste als Excel-Datei und nenne mir die Summe.',
      saved('.xlsx', ['2025-02-06', 478.3], ['2025-02-21', 159.9], ['2025-03-13', 292.45]),
      told(930.65),
    ],
  ]),
];
