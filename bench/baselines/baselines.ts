import type { DrivenApp } from '../../cli/driver.ts';
import { attempt, Fault } from '../../workers/contracts/failure.ts';
import type { Judged } from '../runner.ts';
import { folded } from '../scoring.ts';
import { scoreOf, type Score } from '../statistics.ts';
import type { Item } from '../suites/item.ts';
import { readingsOf, type Baseline, type Chat } from './baseline.ts';
import { pasted } from './pasted.ts';
import { smolagents } from './smolagents.ts';
import { toolLoop } from './tool-loop.ts';

export const BASELINES: Baseline[] = [toolLoop, pasted, smolagents];

export type Weights = 'base' | 'tuned';

/** The score is that of the better weights. */
export type BaselineScore =
  ({ weights: Weights; byWeights: Partial<Record<Weights, Score>> } & Score) | { notRun: string };

function chatOn(app: DrivenApp, weights: Weights, seed: number): Chat {
  return async (messages, maxTokens) => {
    const request = { messages, maxTokens, seed, grammar: null, tuned: weights === 'tuned' };
    const reply = await attempt(() => app.call('complete', request, 'guardian'));
    if (reply.ok) return reply.value.text;
    if (reply.error.code === 'context-overflow') return null;
    throw new Fault(reply.error.code, reply.error.message);
  };
}

export async function judgeBaseline(baseline: Baseline, item: Item, chat: Chat): Promise<Judged> {
  if (item.kind !== 'task' || item.scenario.expect.kind !== 'value')
    throw new Fault('internal', 'A baseline answers table questions only.');
  const { task: question, files, expect } = item.scenario;
  const [[file = '', csv = ''] = []] = Object.entries(files);
  const output = await baseline.answer({ question, file, csv }, chat);
  const accepted = expect.accepted.map(folded);
  const passed = output !== null && readingsOf(output).some((it) => accepted.includes(folded(it)));
  return { passed, output, declined: output === null };
}

export async function runBaseline(
  baseline: Baseline,
  items: Item[],
  { app, seed, allWeights }: { app: DrivenApp; seed: number; allWeights: Weights[] },
  onItem: (weights: Weights) => void,
): Promise<BaselineScore> {
  const notRun = await baseline.obstacle?.();
  if (notRun) return { notRun };
  const scores: [Weights, Score][] = [];
  for (const weights of allWeights) {
    const judged: Judged[] = [];
    for (const item of items) {
      judged.push(await judgeBaseline(baseline, item, chatOn(app, weights, seed)));
      onItem(weights);
    }
    scores.push([weights, scoreOf(judged)]);
  }
  const [weights, best] = scores.reduce((a, b) => (b[1].right > a[1].right ? b : a));
  return { ...best, weights, byWeights: Object.fromEntries(scores) };
}
