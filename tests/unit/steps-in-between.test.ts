import { describe, expect, it } from 'vitest';
import { workOf } from '../../workers/contracts/work.ts';
import { BY_TOWN, planningAgent, SHOP, type Rule } from '../support/planning-agent.ts';

const RULES: Rule[] = [
  [/^Text: /, 'count', 'save', 'show', 'total'],
  [/(Request|Question): total/i, 'query shop.csv', BY_TOWN],
  [/(Request|Question): (count|show)/i, 'query shop.csv', 'count: SELECT COUNT(*) FROM t'],
  [/./, 'none', 'answer', 'it', 'plain'],
];

describe('a plan', () => {
  it('saves the table, though a question came between it and the order to save', async () => {
    const { ask } = await planningAgent(RULES, { 'shop.csv': SHOP });
    const { answer, artifacts } = await ask(
      'Total the price by town in shop.csv, then count the rows of shop.csv, then save it as a.csv',
    );
    expect(artifacts).toEqual(['a.csv']);
    expect(answer).toMatch(/Kiel \| 245/);
  });

  it('leaves out an introduction that only hints at a file, if the first item names its own', async () => {
    const { ask } = await planningAgent(RULES, { 'shop.csv': SHOP, 'meeting.txt': 'We met.' });
    const items = ['Count the rows of shop.csv', 'Total the price by town in shop.csv'];
    const { events } = await ask(`For the meeting I need this:\n1. ${items[0]}\n2. ${items[1]}`);
    expect(workOf(events)?.plan.subtasks.map(({ text }) => text)).toEqual(items);
  });

  it('keeps to the numbered items where their parts would be too many steps', async () => {
    const { ask } = await planningAgent(RULES, { 'shop.csv': SHOP });
    const item = 'Count the rows of shop.csv, then show the number';
    const { events } = await ask([1, 2, 3, 4, 5, 6].map((at) => `${at}. ${item}`).join('\n'));
    expect(workOf(events)?.plan.subtasks.map(({ text }) => text)).toEqual(Array(6).fill(item));
  });
});
