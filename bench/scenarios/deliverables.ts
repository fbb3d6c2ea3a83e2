/** Files out, jobs and the rarer queries. The prompts were worked out on these, so their score flatters. */
import { ACCOUNT, SALES } from './ledger.ts';
import { artifact, content, on, quote, value, type Scenario } from './scenario.ts';

const SHOP = {
  'orders.csv': 'Order,Customer,Amount\n1,C1,40\n2,C2,25\n3,C1,10\n4,C3,70\n5,C2,5\n',
  'customers.csv': 'Customer,Name,City\nC1,Adler,Kiel\nC2,Brandt,Bonn\nC3,Cramer,Kiel\n',
};

const INVOICES = {
  'invoice-1.txt':
    'Northwind Paper Co.\n14 Mill Road, Leeds\n\nInvoice 2291\nDate: 2026-02-11\n\nCopy paper 10 x 4.20 42.00\nDelivery 6.50\nTotal: 48.50 EUR\n',
  'invoice-2.txt':
    'Brightside Cleaning\nInvoice no. 77\nDate 2026-03-02\n\nWindows 120.00\nVAT 22.80\nTotal 142.80 EUR\nPay within 14 days.\n',
};

export const DELIVERABLES: Scenario[] = [
  ...on(SALES, [
    ['Make a chart of the revenue by region', artifact('chart.svg', '>610<')],
    ['I need a pie chart of units per item', artifact('chart.svg', '7 · 32 %')],
    ['Show revenue per month as a line graph', artifact('chart.svg', '>450<')],
    ['Create a dashboard for sales.csv', artifact('dashboard.html', 'by Region')],
    ['Save the revenue by region as regions.csv', artifact('regions.csv', 'West,610')],
    ['Pack sales.csv into all.zip', artifact('all.zip', 'sales.csv')],
    ['Which is the first item in the list?', value('Kettle')],
    ['Which item comes after Blender?', value('Grill')],
    ['Which item is listed before Mixer?', value('Grill')],
    ['How much more revenue did West make than East?', value(120)],
    ['Which sold more units, East or West?', value('West')],
    ['What percentage of the revenue came from South?', content('21.99')],
    ['Run this:\n```python\nprint(sum(range(101)))\n```', value(5050)],
    ['Use Python to compute the factorial of 10', value(3628800)],
  ]),
  ...on(ACCOUNT, [
    ['Mach ein Diagramm der Beträge pro Monat', artifact('diagramm.svg', '-841,35')],
    ['Erstelle ein Balkendiagramm: Betrag je Empfänger', artifact('diagramm.svg', '-163,60')],
    [
      'Erstelle einen Bericht zu meinen Umsätzen als bericht.html',
      artifact('bericht.html', '<svg'),
    ],
    [
      'Ordne die Buchungen den Kategorien Wohnen, Lebensmittel, Gehalt und Sonstiges zu',
      artifact('kategorien.csv', '2410.55,Gehalt'),
    ],
    [
      'Categorise my transactions as Rent, Groceries, Salary or Other',
      artifact('categories.csv', '-54.2,Groceries'),
    ],
  ]),
  ...on(SHOP, [
    ['What is the total amount by city?', content('Kiel | 120', 'Bonn | 30')],
    ['What is the total amount of Brandt?', value(30)],
  ]),
  ...on(INVOICES, [
    [
      'Extract the invoice number and the date from all invoices',
      artifact('fields.csv', '2026-03-02'),
    ],
    ['Ich brauche Datum und Summe aus allen Rechnungen', artifact('felder.csv', '2026-02-11,48.5')],
    ['Within how many days, and when, must I pay Brightside?', quote('14 days')],
    ['What did the windows and the VAT cost?', quote('120.00')],
    [
      'Give me date, vendor and total of these invoices',
      artifact('fields.csv', '2026-03-02,Brightside Cleaning,142.8'),
    ],
    [
      'Put the date and total of each invoice into list.csv',
      artifact('list.csv', '2026-02-11,48.5'),
    ],
  ]),
  ...on(SALES, [
    ['And how many of those had more than 2 units?', value(2)],
    ['Save the last result as east.csv', artifact('east.csv', 'Kettle,3,90\n2026-01-12')],
    ['Save that as east.csv', artifact('east.csv', 'Kettle,3,90\n2026-01-12')],
    ['In the last result: what is the highest revenue?', value(260)],
    ['What is the total revenue?', value(1410)],
    ['How many units were sold in the West?', value(12)],
    ['Wie hoch ist davon der Umsatz (Revenue) insgesamt?', value(490)],
  ]).map((scenario) => ({ ...scenario, after: 'Show the rows where the region is East' })),
];
