import { describe, expect, it } from 'vitest';
import { afterCall, play, workspaceOf } from '../../bench/tuning/episode.ts';
import { itemIn } from '../../workers/agent/amounts/items.ts';
import { listsIn } from '../../workers/agent/amounts/lists.ts';
import type { Tally } from '../../workers/agent/amounts/tally.ts';
import { answerAsText, type Language } from '../../workers/contracts/answer.ts';

const FILES = {
  'waffles.md': [
    '# Sunday waffles\n\nServes 4 · 20 minutes\n\n## Ingredients\n',
    '- 250 g flour\n- 2 large eggs, beaten\n- 0.5 l milk\n- 30 g sugar\n- 10 g brown sugar\n- salt',
    '\n## Method\n\n- Whisk it all\n- Keep warm at 90 °C',
  ].join('\n'),
  'scones.txt':
    'Scones\nMakes 8 servings\n\n2 cups flour\n4 oz butter\n1 egg\n3/4 cup milk\n\nBake at 425°F.',
  'suppe.csv': 'Zutat;Menge;Einheit\nMöhren;1,5;kg\nBrühe;750;ml\nÖl;2;EL',
  'larder.csv': 'Item,Quantity\nEggs,2\nFlour,0.2 kg\nMilk,2 l\nsalt,500 g',
  'minutes.md': 'We met on 3 May.\n\n- Board: 12 g\n- Budget 2024',
};

async function asked(
  request: string,
  reply: string,
  before: Tally[] = [],
  language: Language = 'en',
) {
  const { answer } = await play({
    ...{ request, language, workspace: await workspaceOf(FILES) },
    earlier: before.flatMap((tally) => afterCall('amounts', tally)),
    replies: {
      'follow-up': 'none',
      goal: 'answer',
      route: 'amounts',
      manner: 'plain',
      amounts: reply,
    },
  });
  if (!answer) throw new Error('The task did not end.');
  return { ...answer, lines: answerAsText(answer).split('\n').slice(2) };
}

const listsOf = async (files: Record<string, string>) =>
  listsIn((await (await workspaceOf(files)).snapshot()).files);

describe('a line of a list', () => {
  it.each([
    ['200g Mehl', ',', 200, 'g', 'Mehl'],
    ['1.000 g Mehl', ',', 1000, 'g', 'Mehl'],
    ['1.5 l Milch', ',', 1.5, 'l', 'Milch'],
    ['1,5 l milk', '.', 1.5, 'l', 'milk'],
    ['1,500 g flour', '.', 1500, 'g', 'flour'],
    ['ca. 2 Esslöffel Öl', ',', 2, 'EL', 'Öl'],
    ['1½ cups (360 ml) milk, warm', '.', 1.5, 'cup', 'milk'],
    ['2-3 cloves of garlic', '.', 3, 'clove', 'garlic'],
    ['Eier: 3 Stück', ',', 3, '', 'Eier'],
    ['2 large eggs', '.', 2, '', 'large eggs'],
  ] as const)('reads %s', (line, mark, amount, id, name) => {
    expect(itemIn(line, mark)).toMatchObject({ amount, name, unit: { id } });
  });
});

describe('lists of amounts', () => {
  it('are found in recipes and stocks, and not in other files', async () => {
    const found = (await listsOf(FILES)).map(({ id, serves, items }) => [id, serves, items.length]);
    expect(found.sort()).toEqual([
      ['larder.csv', null, 4],
      ['scones.txt', 8, 4],
      ['suppe.csv', null, 3],
      ['waffles.md', 4, 6],
    ]);
  });

  it('are told apart within one file', async () => {
    const lists = await listsOf({
      'buch.md':
        '# Buch\n\n## Brei\nFür zwei Personen\n- 80 g Hirse\n- 1 Apfel\n\n## Tee\nPortionen: 3\n- 1 l Wasser\n- 2 TL Minze',
      'menu.csv':
        'Recipe,Serves,Ingredient,Amount\nDal,4,lentils,300 g\nDal,4,onion,1\nRaita,2,yogurt,1 cup\nRaita,2,mint,1 tsp',
    });
    expect(lists.map(({ title, serves }) => `${title} ${serves}`).sort()).toEqual([
      'Brei 2',
      'Dal 4',
      'Raita 2',
      'Tee 3',
    ]);
  });
});

describe('the amounts tool', () => {
  it('scales a recipe, and leaves what has no amount', async () => {
    const { lines, basis } = await asked('waffles for six', '[Sunday waffles] for 6');
    expect(lines).toEqual([
      'flour | 375 | g',
      'large eggs | 3 | ',
      'milk | 0.75 | l',
      'sugar | 45 | g',
      'brown sugar | 15 | g',
      'salt | | ',
    ]);
    expect(basis).toContain('waffles.md (written for 4)');
  });

  it('gives one ingredient, and says what it did not count', async () => {
    const { value, notes } = await asked(
      'sugar in waffles.md for 10?',
      'sugar of [waffles.md] for 10',
    );
    expect(value).toBe(75);
    expect(notes.join()).toContain('25 g brown sugar');
  });

  it('converts a list, a temperature and a bare amount', async () => {
    expect((await asked('scones in metric', '[Scones] in metric')).lines).toEqual([
      'flour | 473 | ml',
      'butter | 113 | g',
      'egg | 1 | ',
      'milk | 177 | ml',
    ]);
    expect((await asked('scones oven, Celsius', 'heat of [Scones] in °C')).value).toBe(218.3);
    expect((await asked('3 lb in grams', '3 lb in g')).text).toBe('1361 g');
    expect((await asked('180 °C in Fahrenheit', '180 °C in °F')).value).toBe(356);
  });

  it('goes from volume to weight only for staples, and calls that an estimate', async () => {
    const flour = await asked('2 cups flour in grams', '2 cup flour in g');
    expect([flour.value, flour.notes.join()]).toEqual([251, expect.stringContaining('Estimated')]);
    expect((await asked('2 cups walnuts in grams', '2 cup walnuts in g')).value).toBeNull();
  });

  it('adds up the lists before across units, and takes off the stock', async () => {
    const before = [
      { parts: [{ list: 'waffles.md', serves: 8 }] },
      { parts: [{ list: 'scones.txt' }] },
    ];
    expect((await asked('join them', 'both', before)).lines).toContain('milk | 1177 | ml');
    const { lines } = await asked('join them, less the larder', 'both - [larder]', before);
    expect(lines).toEqual([
      'flour | 300 | g',
      'large eggs | 3 | ',
      'sugar | 60 | g',
      'brown sugar | 20 | g',
      'flour | 2 | cups',
      'butter | 4 | oz',
    ]);
  });

  it('does not add the stock that it is to take off', async () => {
    const { lines } = await asked(
      'waffles, less the larder',
      '[Sunday waffles] + [larder] - [larder]',
    );
    expect(lines[0]).toBe('flour | 50 | g');
  });

  it('keeps the stock off when a later question is on the same list', async () => {
    const before = [{ parts: [{ list: 'waffles.md', times: 2 }], stocks: ['larder.csv'] }];
    expect((await asked('how many eggs?', 'eggs of it', before)).value).toBe(2);
    expect((await asked('and milk?', 'milk of it', before)).value).toBe(0);
  });

  it('scales to what is there, and keeps lists apart when asked to', async () => {
    expect((await asked('waffles with 3 eggs', '[Sunday waffles] with 3 eggs')).lines[0]).toBe(
      'flour | 375 | g',
    );
    const { lines } = await asked(
      'double scones and waffles',
      'each of [Scones] x 2 + [Sunday waffles] x 2',
    );
    expect(lines[0]).toBe('Scones × 2 | flour | 4 | cups');
  });

  it('says so where no number of the request went into the result', async () => {
    const request = 'We bake 20 scones';
    expect((await asked(request, '[Scones]')).notes.join()).toContain('does not use 20');
    expect((await asked(request, '[Scones] for 20')).notes.join()).not.toContain('does not use');
  });

  it('guesses no number of servings, and no missing ingredient', async () => {
    const soup = await asked('Die Suppe für 6, bitte', '[suppe] for 6', [], 'de');
    expect([soup.value, soup.body, soup.text]).toEqual([
      null,
      null,
      expect.stringContaining('steht nicht'),
    ]);
    expect(
      (await asked('how much butter is in waffles.md?', 'butter of [waffles.md]')).text,
    ).toContain('do not say');
  });
});

describe('several results in one breath', () => {
  it('gives each ingredient that is asked for', async () => {
    const { text } = await asked(
      'How much flour and milk for the waffles for 8?',
      'flour, milk of [Sunday waffles] for 8',
    );
    expect(text).toBe('500 g flour\n1 l milk');
  });

  it('gives a list together with its oven’s temperature', async () => {
    const answer = await asked(
      'The scones in metric, with the oven in Celsius',
      '[Scones] in metric; heat of [Scones] in °C',
    );
    expect(answer.text).toBe('Scones: 218.3 °C (425 °F)\nScones:');
    expect(answer.lines).toContain('butter | 113 | g');
  });

  it('gives the oven’s temperature where a list is wanted in degrees', async () => {
    const { text } = await asked('The scones, with the oven in Celsius', '[Scones] in °C');
    expect(text).toBe('Scones: 218.3 °C (425 °F)\nScones:');
  });

  it('keeps two lists apart, each in its own units', async () => {
    const { lines } = await asked(
      'Waffles for 8 and the scones in metric',
      '[Sunday waffles] for 8; [Scones] in metric',
    );
    expect(lines).toContain('Sunday waffles for 8 | milk | 1 | l');
    expect(lines).toContain('Scones | milk | 177 | ml');
  });

  it('leaves the weights alone where a list is wanted in litres', async () => {
    const { lines } = await asked('The waffles in litres', '[Sunday waffles] in l');
    expect(lines).toEqual(expect.arrayContaining(['flour | 250 | g', 'milk | 0.5 | l']));
  });

  it('lists one ingredient recipe by recipe', async () => {
    const { lines } = await asked('The eggs in each recipe', 'each eggs of all');
    expect(lines.toSorted()).toEqual(['Scones | egg | 1 | ', 'Sunday waffles | large eggs | 2 | ']);
  });
});

describe('a question that follows another', () => {
  const flour = { parts: [{ list: 'waffles.md', serves: 16 }], item: 'flour', units: 'ml' };

  it('is for as many people and in the same unit, if it names only another recipe', async () => {
    expect((await asked('And in the scones?', 'flour of [Scones]', [flour])).value).toBe(946);
  });

  it('takes "the two" for those at hand, though there are more recipes', async () => {
    const before = [{ parts: [{ list: 'waffles.md' }] }, { parts: [{ list: 'suppe.csv' }] }];
    const { text } = await asked('Add up the two dishes', 'all', before);
    expect(text).toBe('Sunday waffles + suppe:');
  });

  it('stands alone if it names its own ingredient', async () => {
    const { text } = await asked('The butter in the scones?', 'butter of [Scones]', [flour]);
    expect(text).toBe('4 oz butter');
  });

  it('stays in the system of units while the recipe is the same', async () => {
    const before = [{ parts: [{ list: 'scones.txt' }], item: 'milk', units: 'metric' }];
    expect((await asked('And the butter?', 'butter of it', before)).text).toBe('113 g butter');
  });
});

describe('a word that is also in a recipe’s title', () => {
  const files = {
    ...FILES,
    'a.md': '# Butter biscuits\nServes 4\n- 100 g butter\n- 200 g flour',
    'b.md': '# Oven chips\nServes 2\n- 600 g potatoes\n- 2 tbsp oil',
  };

  it.each([
    ['The butter in the scones, and the oven in Celsius', ['Scones']],
    ['The butter biscuits and the oven chips for 6', ['Butter biscuits', 'Oven chips']],
    ['The butter recipe for 6', ['Butter biscuits']],
  ])('names that recipe only if it is meant: %s', async (text, titles) => {
    const { lessons } = await play({
      ...{ request: text, language: 'en', workspace: await workspaceOf(files) },
      replies: { goal: 'answer', route: 'amounts', manner: 'plain', amounts: 'all' },
    });
    const { task = '' } = lessons.at(-1)?.decision.prompt ?? {};
    expect(task.match(/(?<=\[)[^\]]+/g)).toEqual(titles);
  });
});

describe('a stock', () => {
  it.each([
    ['How many can I feed with waffles from the larder?', '[larder]', 3.2],
    ['How many waffles do the eggs in the larder allow?', 'eggs of [larder]', 4],
  ])('limits a recipe: %s', async (request, supply, serves) => {
    const { value } = await asked(request, `serves of [Sunday waffles] with ${supply}`);
    expect(value).toBe(serves);
  });

  it('has less left after cooking', async () => {
    const request = 'What milk is left in the larder after waffles for 8?';
    const { text } = await asked(request, 'left milk of [Sunday waffles] for 8 - [larder]');
    expect(text).toBe('1 l Milk');
  });
});

describe('a number of people that a table holds', () => {
  it('is counted there, and the answer says how', async () => {
    const choir = 'Family,Seats,Reply\nAdler,3,yes\nEze,2,no\nKaya,5,yes';
    const { answer } = await play({
      request: 'Flour for waffles for all in choir.csv who said yes',
      language: 'en',
      workspace: await workspaceOf({ ...FILES, 'choir.csv': choir }),
      replies: {
        ...{ goal: 'answer', route: 'amounts', manner: 'plain' },
        amounts: 'Flour of [Sunday waffles] for those in choir.csv',
        'head-count': "total: SELECT SUM([Seats]) FROM t WHERE [Reply] = 'yes'",
      },
    });
    expect(answer?.value).toBe(500);
    expect(answer?.basis).toMatch(/Counted 8: .*Seats.*2 of 3/);
  });
});

describe('a recipe’s title and servings', () => {
  const items = '\n\n200 g flour\n100 g butter\n2 eggs';
  const rows = [
    { name: 'flour', amount: 200, unit: 'g' },
    { name: 'butter', amount: 100, unit: 'g' },
  ];

  it.each([
    ['a.txt', `Buns (24 pieces)${items}`],
    ['a.txt', `Buns\nFür 24 Stück${items}`],
    ['a.json', JSON.stringify({ name: 'Buns', yield: '24 buns', ingredients: rows })],
    ['a.json', JSON.stringify({ title: 'Buns', servings: 24, items: ['200 g flour', '2 eggs'] })],
  ])('are found in %s, case %#', async (file, text) => {
    const [list] = await listsOf({ [file]: text });
    expect(list).toMatchObject({ title: 'Buns', serves: 24 });
    expect(list?.items[0]).toMatchObject({ name: 'flour', amount: 200 });
  });
});
