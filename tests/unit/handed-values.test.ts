import { FINGERPRINTS } from '#tuning';
import { describe, expect, it } from 'vitest';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { planningAgent, SHOP, type Rule } from '../support/planning-agent.ts';

const FILES = {
  'shop.csv': SHOP,
  'rules.md': 'The limit is 50 euros, for 2 signatures.',
  'flan.md': '# Flan\nServes 2\n- 100 g sugar\n- 2 eggs\n- 300 ml milk',
};

const RULES: Rule[] = [
  [/Text: /, 'step'],
  [/Step: count the prices/, 'value 1'],
  [/Step: scale/, 'value 2'],
  [/Step: how far/, 'value 1, 2'],
  [/Step: how much milk/, 'earlier'],
  [/(Request|Question): What is the limit/, 'search notes', '50 euros'],
  [
    /(Request|Question): count the prices/,
    'query',
    'count: SELECT COUNT(*) FROM t WHERE [Price] > 50',
  ],
  [/(Request|Question): total/, 'query', 'total: SELECT SUM([Price]) FROM t'],
  [/Request: how far/, 'calculate', '345 - 50'],
  [/Request: scale/, 'amounts', '[Flan] for 2 x 2', '[Flan] x 2'],
  [/Request: how much milk/, 'amounts', 'milk of it'],
  [/./, 'none', 'answer', 'plain'],
];

async function tunedAgent() {
  const tab = await planningAgent(RULES, FILES);
  const { guardian } = tab.models;
  const adapter = { file: 'a.gguf', model: 'ruled', layers: 1, width: 1, decisions: FINGERPRINTS };
  tab.models.guardian = { ...guardian, info: { ...guardian.info, adapter } };
  return tab;
}

const LIMIT = 'What is the limit in rules.md? Then count the prices in shop.csv above it';

describe('a value that one step hands to another', () => {
  it('is the few words that a quote was picked for, and has no say in the route', async () => {
    const { value, events } = await (await tunedAgent()).ask(LIMIT);
    const asked = (name: string) =>
      payloadsOf(events, 'model.asked')
        .findLast(({ decision }) => decision === name)
        ?.messages.at(-1)?.content;
    expect(value).toBe(2);
    expect(asked('table-query')).toMatch(/above it \(50 euros\)$/);
    expect(asked('goal')).not.toContain('euros');
  });

  it('comes with its question where several are computed on', async () => {
    const request =
      'What is the limit in rules.md? Then total the prices, then how far over is that?';
    const { value, events } = await (await tunedAgent()).ask(request);
    expect(value).toBe(295);
    expect(payloadsOf(events, 'model.asked').at(-1)?.messages.at(-1)?.content).toContain(
      'total the prices = 345',
    );
  });

  it('scales a recipe, which the next step then asks about', async () => {
    const request = `${LIMIT}, then scale the flan by that number, then how much milk is that?`;
    expect((await (await tunedAgent()).ask(request)).value).toBe(600);
  });

  it('is looked up anew when a skill runs again', async () => {
    const { ask, control, entries } = await tunedAgent();
    const { events } = await ask(LIMIT);
    await control.saveSkill(events[0]?.task ?? '', 'limits');
    const { entries: kept } = await entries.forTask({ by: 'user' }, new AbortController().signal);
    const step = kept.find(({ skill }) => skill)?.skill?.plan.subtasks[1];
    expect([step?.byValue, step?.call]).toEqual([true, undefined]);
  });
});
