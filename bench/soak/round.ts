/**
 * One round of a user's work. It overwrites the last round's files, so that only the log grows, and
 * the screen is alike at each measurement. It forgets nothing: that has the page read the chat anew.
 */
import { ACCOUNT, SALES } from '../scenarios/ledger.ts';

export const FILES = {
  ...ACCOUNT,
  ...SALES,
  'shop.md': `# The shop

The shop window is 240 × 180 cm in size.

The lease ends in October 2029.

Deliveries come to the yard behind the bakery.
`,
};

export const requestsOf = (round: number) => [
  'Hello',
  'Show sales.csv',
  'What is the total revenue by region?',
  'How big is the shop window?',
  'Plot the revenue by region as a chart, then save it as regions.svg',
  'Wie hoch ist die Summe im März?',
  `What is ${round + 17} times 48?`,
  'Remember that the crate stands in the cellar',
  'Which item had the highest revenue?',
  'Count the rows of sales.csv, then total the revenue by region, then save it as regions.xlsx',
  'Was steht in umsaetze.csv?',
  'Where does the crate stand?',
  `Run this JavaScript:\n\`\`\`js\nconsole.log(${round} * 7)\n\`\`\``,
  'Wie viele Buchungen gab es im Januar 2026?',
  'What is the average revenue?',
  `Write "Order ${round} more kettles" to todo.txt`,
  'Create a dashboard of sales.csv as sales.html',
  'Summarise shop.md',
  'Open missing.csv',
  'Which files are there?',
];

export const VIEWS = ['work', 'audit', 'files', 'memory', 'models', 'chat'];
