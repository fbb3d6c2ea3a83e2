/** Dates, groups and rankings. The prompts were worked out on these, so their score flatters. */
import { content, on, value, type Scenario } from './scenario.ts';

export const ACCOUNT = {
  'umsaetze.csv': `Girokonto;DE00 0000 0000
Stand;01.05.2026

Buchungstag;Empfänger;Zweck;Betrag (EUR)
03.01.2026;Hausverwaltung Lenz;Miete;-780,00
09.01.2026;Markthalle;Einkauf;-54,20
28.01.2026;Werft Nord;Gehalt;2.410,55
03.02.2026;Hausverwaltung Lenz;Miete;-780,00
14.02.2026;Markthalle;Einkauf;-61,35
03.03.2026;Hausverwaltung Lenz;Miete;-795,00
11.03.2026;Radladen;Reparatur;-129,90
21.03.2026;Markthalle;Einkauf;-48,05
02.04.2026;Stadtwerke;Strom;-92,00
`,
};

export const SALES = {
  'sales.csv': `Date,Region,Item,Units,Revenue
2025-11-18,East,Kettle,3,90
2025-12-05,West,Toaster,5,225
2026-01-12,East,Blender,2,140
2026-01-27,South,Grill,1,310
2026-02-09,West,Mixer,7,385
2026-03-30,East,Juicer,4,260
`,
};

export const LEDGER: Scenario[] = [
  ...on(ACCOUNT, [
    ['Wie viel habe ich insgesamt an die Markthalle gezahlt?', value(-163.6)],
    ['Wie hoch ist die Summe im März?', value(-972.95)],
    ['Wie viele Buchungen gab es im Januar 2026?', value(3)],
    ['Summe der Beträge pro Monat', content('2026-02 | -841,35')],
    ['Zeig mir den Betrag je Empfänger', content('Hausverwaltung Lenz | -2355')],
    ['Was habe ich im Februar für Miete bezahlt?', value(-780)],
    ['Wie viele Buchungen gibt es nach dem 1.3.2026?', value(4)],
    ['Sortiere umsaetze.csv aufsteigend nach Betrag', content('(EUR)\n03.03.2026')],
  ]),
  ...on(SALES, [
    ['What is the revenue by region?', content('East | 490', 'West | 610')],
    ['Total revenue in 2026?', value(1095)],
    ['How many units did we sell per year?', content('2025 | 8', '2026 | 14')],
    ['Which 2 items had the highest revenue?', value('Mixer|Grill')],
    ['How many sales were there in each region?', content('East | 3', 'South | 1')],
    ['Average revenue in January', value(225)],
    ['Which item was sold on the latest date?', value('Juicer')],
    ['What is the total revenue before February 2026?', value(765)],
  ]),
];
