import type { Figures } from './speed.ts';

type Target = [id: string, label: string, figure: number, bound: 'most' | 'least', limit: number];

function stockTargets({ info, loupe, stock }: Figures): Target[] {
  if (!stock) return [];
  const same = (100 * stock.sameReplies) / stock.replies.length;
  const replies: Target = ['same-replies', 'Same replies as stock wllama, %', same, 'least', 100];
  if (info.engine !== 'cpu') return [replies];
  const prompt = loupe.promptTokensPerSecond / stock.defaults.promptTokensPerSecond;
  const output = loupe.outputTokensPerSecond / stock.defaults.outputTokensPerSecond;
  return [
    ['prompt-against-stock', 'Prompt rate against stock wllama', prompt, 'least', 2],
    ['output-against-stock', 'Output rate against stock wllama', output, 'least', 2],
    replies,
  ];
}

function targetsOf(figures: Figures): Target[] {
  const { info, outsideEnginePercent: outside, firstQuestions: first, oneChat } = figures;
  const { free, constrained } = figures.outputTokensPerSecond;
  return [
    [
      'outside-engine',
      'Time outside the engine, %',
      outside,
      'most',
      info.engine === 'cpu' ? 5 : 10,
    ],
    ['constrained-rate', 'Constrained against free output', constrained / free, 'least', 0.9],
    ['model-calls', 'Model calls, median', first.modelCalls, 'most', 2],
    ['new-prompt-tokens', 'New prompt tokens, median', first.newPromptTokens, 'most', 150],
    ['output-tokens', 'Output tokens, median', first.outputTokens, 'most', 25],
    ['cache', 'Repeated text from the cache, %', oneChat.cachePercent, 'least', 80],
    ...stockTargets(figures),
  ];
}

/** The suite's items are its targets, and its score is the share that is met. */
export function judged(figures: Figures) {
  const items = targetsOf(figures).map(([id, label, output, bound, limit]) => ({
    id,
    label,
    output,
    bound,
    limit,
    passed: bound === 'most' ? output <= limit : output >= limit,
  }));
  const met = items.filter(({ passed }) => passed).length;
  return { score: Math.round((1000 * met) / items.length) / 10, items };
}
