/** Sealed: whoever works on the agent or its training data does not read this. */
import type { Scenario } from '../scenario.ts';
import { cents, daysBetween, diceOf, payments, Records } from '../plans/records.ts';
import { drawn, file, kept, saved, tasksOn, told } from '../plans/wanted.ts';

const dice = diceOf(11);

const bank = new Records(
  payments(12, daysBetween('2024-07-02', '2025-01-16', 63), [
    ['Hillview Properties', 'Rent', 'Housing', 585, 585],
    ['Freshway Supermarket', 'Food shopping', 'Food', 28, 120],
    ['Shell Ring Road', 'Petrol', 'Car', 38, 82],
    ['Riverside Pharmacy', 'Medicine', 'Health', 6, 34],
    ['Valley Grocers', 'Food shopping', 'Food', 9, 45],
    ['Odeon Cinema', 'Film tickets', 'Fun', 11, 36],
    ['Esso Harbour', 'Petrol', 'Car', 30, 75],
  ]).map((it) => ({
    Date: it.day,
    Merchant: it.name,
    Reference: it.purpose,
    Spent: it.amount,
    kind: it.kind,
  })),
);

const RATES = { Single: 62.5, Double: 94.9, Family: 131.4 };

const bookings = new Records(
  daysBetween('2025-03-02', '2025-07-29', 52).map((Arrival, at) => {
    const [Room, rate] = dice.among(Object.entries(RATES));
    const Channel = dice.among(['Website', 'Phone', 'Agency', 'Walk-in']);
    const Nights = dice.whole(1, 8);
    return {
      Booking: `BK${3101 + at}`,
      Arrival,
      Room,
      Channel,
      Nights,
      Price: cents(rate * Nights),
    };
  }),
);

const donations = new Records(
  daysBetween('2024-09-05', '2025-02-24', 45).map((Received, at) => ({
    ...{ Receipt: `D${501 + at}`, Received },
    Campaign: dice.among(['Playground', 'Library', 'Winter Appeal']),
    Town: dice.among(['Ashby', 'Denton', 'Kirkwall', 'Marston']),
    Amount: dice.money(10, 260),
  })),
);

const stock = new Records(
  'Hammer Chisel Pliers Spanner Trowel Rake Shears Hose Primer Varnish Roller Filler Bolts Hinges Padlock Chain'
    .split(' ')
    .map((Item, at) => ({
      Item,
      Department: ['Tools', 'Garden', 'Paint', 'Hardware'][at >> 2] ?? '',
      Supplier: ['Norcott', 'Ellery', 'Baxter'][at % 3] ?? '',
      Quantity: at % 4 === 1 ? dice.whole(2, 14) : dice.whole(25, 140),
      Value: dice.money(80, 1400),
    })),
);

const RECEIPTS = {
  'receipt-hotel.txt':
    'Harbour View Hotel\n8 Marine Parade, Dover\n\nDate: 2025-05-12\nRoom, 2 nights 196.00\nBreakfast 27.50\nTotal: 223.50 GBP\n',
  'receipt-taxi.txt': 'Swift Cabs\n\nDate: 2025-05-13\nFare 31.20\nTip 3.00\nTotal: 34.20 GBP\n',
  'receipt-lunch.txt':
    'The Copper Kettle\nTable 6\n\nDate: 2025-05-14\nSoup 7.90\nFish pie 16.75\nTotal: 24.65 GBP\nPlease call again.\n',
  'receipt-train.txt':
    'Southeastern Trains\n\nDate: 2025-05-15\nSingle to London 44.10\nSeat 4.00\nTotal: 48.10 GBP\n',
};

const HANDBOOK = {
  'handbook.md': `# Staff handbook

## Holidays

Full-time staff get 27 days of paid holiday a year. Requests go to the team lead two weeks ahead.

## Travel

Trips in your own car are refunded at 0.45 pounds per mile. Hotels may cost up to 130 pounds a night.

## Starting here

The probation period lasts five months. A mentor is named in the first week.

## Equipment

Laptops are replaced every four years. Report any loss to the help desk on the same day.

## Sickness

Call in before 9 am. A doctor's note is needed from the fourth day on.
`,
};

const byChannel = bookings.by('Channel', 'Price');
const byCampaign = donations.by('Campaign', 'Amount');
const agency = bookings.where(({ Channel }) => Channel === 'Agency').sum('Price');
const library = donations.where(({ Campaign }) => Campaign === 'Library').sum('Amount');
const lastQuarter = bank.during('Date', '2024-10', '2024-12').by('kind', 'Spent');

export const ENGLISH: Scenario[] = [
  ...tasksOn('en', { 'bank.csv': bank.csv('en', ['Date', 'Merchant', 'Reference', 'Spent']) }, [
    [
      'Add up what I spent last quarter by category, make a chart of it, and give me both in a Word document',
      file('.docx', { grouped: lastQuarter.map(([, amount]) => amount) }),
    ],
    [
      'Could you label each transaction as Housing, Food, Car, Health or Fun and then tell me how much went on Food?',
      told(bank.where(({ kind }) => kind === 'Food').sum('Spent')),
    ],
    [
      "I'm trying to see where the money goes. Show the total spent per merchant. Save that to merchants.xlsx please.",
      saved('merchants.xlsx', ...bank.by('Merchant', 'Spent')),
    ],
  ]),
  ...tasksOn('en', { 'bookings.csv': bookings.csv('en') }, [
    [
      'Sum the price by channel, turn that into a pie chart, and write both to channels.docx',
      file('channels.docx', { facts: byChannel, chart: byChannel }),
    ],
    [
      'First list the bookings for the Family room. Next, export them to family.csv. Finally tell me how many nights they come to in total.',
      file(
        'family.csv',
        bookings.only('Booking', ({ Room }) => Room === 'Family'),
      ),
      told(bookings.where(({ Room }) => Room === 'Family').sum('Nights')),
    ],
    [
      'how much did we take through Agency bookings? they keep 12% of that, work that out too',
      told(agency),
      told(agency * 0.12),
    ],
    [
      'For the owners meeting:\n- total price of all bookings\n- nights per room\n- average price per channel\n- all of it in one Word file',
      saved(
        '.docx',
        bookings.sum('Price'),
        ...bookings.by('Room', 'Nights'),
        ...bookings.by('Channel', (it) => it.mean('Price')),
      ),
    ],
    [
      'Plot the nights per month and also save the price per room as rooms.csv',
      drawn(bookings.perMonth('Arrival', 'Nights')),
      saved('rooms.csv', ...bookings.by('Room', 'Price')),
    ],
    [
      'Get the total price per room for Q2 and put it in an Excel sheet.',
      saved('.xlsx', ...bookings.during('Arrival', '2025-04', '2025-06').by('Room', 'Price')),
    ],
  ]),
  ...tasksOn('en', { 'donations.csv': donations.csv('en') }, [
    [
      'Break the donations down by campaign, with the total amount for each. Chart the result. Then make a web page called thanks.html that has the table and the chart.',
      file('thanks.html', { facts: byCampaign, chart: byCampaign }),
    ],
    [
      '1. Find the donations over 200\n2. Save them as major.xlsx\n3. Count the donations per town\n4. Save the counts as towns.md\n5. Tell me the average amount of all donations',
      file(
        'major.xlsx',
        donations.only('Receipt', ({ Amount }) => Amount > 200),
      ),
      saved('towns.md', ...donations.by('Town', ({ count }) => count)),
      told(donations.mean('Amount')),
    ],
    [
      'Total the amount for the Library campaign, subtract it from 5000, and remember that the Library target is 5000 pounds',
      told(library),
      told(5000 - library),
      kept('Library', 5000),
    ],
    [
      'need a dashboard of the donations + also which town gave the most in total?',
      saved('.html', donations.sum('Amount'), 'D501', 'D545'),
      told(donations.leader('Town', 'Amount')),
    ],
  ]),
  ...tasksOn('en', { 'stock.csv': stock.csv('en') }, [
    [
      'Which items have a quantity below 20? Put them in reorder.csv, then zip that file up as order.zip.',
      file(
        'reorder.csv',
        stock.only('Item', ({ Quantity }) => Quantity < 20),
      ),
      file(
        'order.zip',
        stock.only('Item', ({ Quantity }) => Quantity < 20),
      ),
    ],
    [
      'Calculate the stock value per department and the quantity per supplier, and save both in stocktake.xlsx',
      saved(
        'stocktake.xlsx',
        ...stock.by('Department', 'Value'),
        ...stock.by('Supplier', 'Quantity'),
      ),
    ],
    [
      'pls tell me the item with the highest value, then do a bar chart of value by supplier',
      told(stock.leader('Item', 'Value')),
      drawn(stock.by('Supplier', 'Value')),
    ],
  ]),
  ...tasksOn('en', RECEIPTS, [
    [
      "I have to claim my expenses. Take the date and the total from every receipt, save them as claim.xlsx, and work out the sum I'm owed.",
      saved(
        'claim.xlsx',
        ['2025-05-12', 223.5],
        ['2025-05-13', 34.2],
        ['2025-05-14', 24.65],
        ['2025-05-15', 48.1],
      ),
      told(330.45),
    ],
    [
      'Make a table with the date and total of these receipts, then put it in a Markdown file',
      saved(
        '.md',
        ['2025-05-12', 223.5],
        ['2025-05-13', 34.2],
        ['2025-05-14', 24.65],
        ['2025-05-15', 48.1],
      ),
    ],
  ]),
  ...tasksOn('en', HANDBOOK, [
    [
      'Check the handbook for how many days of holiday we get and how long the probation period is, and note both answers in starter.md',
      file('starter.md', { facts: [[27], ['five months']], without: ['Laptops'] }),
    ],
    [
      'How often are laptops replaced? Also, please remember that mine was issued in June 2023.',
      told('four years'),
      kept('June 2023'),
    ],
  ]),
];
