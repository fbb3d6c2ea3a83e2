/** Large files that are the same on every run. */
import { PAGE_BREAK } from '../workers/contracts/files.ts';

const REGIONS = ['North', 'South', 'East', 'West', 'Zürich', 'Overseas'];
const FILLERS = 'the of and to in is that for was with on as by at from this what which'.split(' ');
const SYLLABLES = 'ba ren ti mol sa ker lu dan pri o ven stu ga mi tor el ne fas ru quin'.split(
  ' ',
);

export function randomNumbers(seed = 1): (below: number) => number {
  let state = seed;
  return (below) =>
    Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * below);
}

/** With the line of the answer that holds the first region's sum. */
export function madeUpSales(rows: number): { text: string; expected: string } {
  const random = randomNumbers();
  const lines = ['Order,Date,Region,Customer,Units,Amount'];
  let first = 0;
  for (let order = 1; order <= rows; order++) {
    const day = new Date(Date.UTC(2023, 0, 1 + random(1000))).toISOString().slice(0, 10);
    const [region, cents] = [random(REGIONS.length), random(500_000)];
    if (region === 0) first += cents;
    const cells = [order, day, REGIONS[region], `Customer ${random(50_000)}`, 1 + random(20)];
    lines.push([...cells, (cents / 100).toFixed(2)].join());
  }
  return { text: `${lines.join('\n')}\n`, expected: `${REGIONS[0]} | ${first / 100}\n` };
}

/** Pages of 480 words. Two in five are fillers, and the others follow Zipf's law over 30,000 words. */
export function madeUpBook(pageCount: number) {
  const random = randomNumbers();
  const many = <T>(length: number, make: () => T) => Array.from({ length }, make);
  const vocabulary = many(30_000, () =>
    many(2 + random(3), () => SYLLABLES[random(SYLLABLES.length)]).join(''),
  );
  const word = () =>
    random(5) < 2
      ? FILLERS[random(FILLERS.length)]
      : vocabulary[Math.floor(vocabulary.length ** (random(1e6) / 1e6))];
  const pages = many(pageCount, () => many(32, () => many(15, word).join(' ')));
  const questions = many(20, () => {
    const page = random(pageCount);
    const words = pages[page]?.[random(32)];
    return { question: `What is the ${words}?`, page: page + 1 };
  });
  const text = pages.map((sentences) => `${sentences.join('.\n')}.\n\n${PAGE_BREAK}`).join('');
  return { text, questions };
}
