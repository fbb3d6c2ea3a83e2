/** What every engine must do. No check needs a sensible answer, so random weights pass too. */
import type { CompletionRequest, Message } from '../../contracts/completion.ts';
import { attempt } from '../../contracts/failure.ts';
import { choice, literal, meaningsOf, optional, sequence } from '../../contracts/grammar.ts';
import type { ContractCheck } from '../../contracts/inference-api.ts';
import type { Engine, OnProgress } from './engine.ts';

const NEVER = new AbortController().signal;
const ignore = () => undefined;

const asking = (content: string): Message[] => [
  { role: 'system', content: 'Be helpful.' },
  { role: 'user', content },
];

const STORY: CompletionRequest = {
  messages: asking('Tell a long story about 12 Bären in Köln.'),
  grammar: null,
  maxTokens: 8,
  seed: 1,
};

const PHRASES = sequence(
  choice([literal('Größe: "84 × 56"'), literal('C:\\temp [1]')]),
  optional(sequence(' & ', choice([literal('süß'), literal('7%')]))),
);
const CONSTRAINED: CompletionRequest = { ...STORY, grammar: PHRASES, maxTokens: 60 };

function expect(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}

export async function obeysGrammar(engine: Engine): Promise<void> {
  const { text, finish } = await engine.complete(CONSTRAINED, ignore, NEVER);
  expect(
    finish === 'stop' && meaningsOf(PHRASES, text) !== null,
    `It said ${JSON.stringify(text)}.`,
  );
}

async function failureCode(work: Promise<unknown>): Promise<string> {
  const result = await attempt(() => work);
  return result.ok ? 'no failure' : result.error.code;
}

const CHECKS: Record<string, (engine: Engine) => Promise<void>> = {
  async 'streams its reply'(engine) {
    const drafts: string[] = [];
    const { text } = await engine.complete(
      STORY,
      (draft) => draft.kind === 'writing' && drafts.push(draft.text),
      NEVER,
    );
    expect(drafts.length > 1, `The reply came in ${drafts.length} pieces.`);
    expect(
      drafts.at(-1) === text && drafts.every((draft) => text.startsWith(draft)),
      'The pieces do not make up the reply.',
    );
  },
  async 'ends at the token limit, and says so'(engine) {
    const { finish, usage } = await engine.complete(STORY, ignore, NEVER);
    expect(finish === 'length', `It ended with "${finish}".`);
    expect(
      usage.estimated || usage.completionTokens <= STORY.maxTokens,
      `It wrote ${usage.completionTokens} tokens.`,
    );
  },
  'obeys a grammar': obeysGrammar,
  async 'counts tokens, or calls its count an estimate'(engine) {
    const messages = asking('Wie groß ist die Platine? 84 × 56 mm, 3.31 V');
    const count = await engine.countTokens(messages);
    const { usage } = await engine.complete({ ...STORY, messages, maxTokens: 2 }, ignore, NEVER);
    expect(
      count.tokens > (await engine.countTokens(asking('Hi'))).tokens,
      'More text gave no more tokens.',
    );
    expect(
      count.estimated || count.tokens === usage.promptTokens,
      `It counted ${count.tokens} tokens and read ${usage.promptTokens}.`,
    );
    expect(
      usage.cachedTokens < usage.promptTokens,
      'It claims to have read nothing of a new prompt.',
    );
  },
  async 'stops when told to, and answers afterwards'(engine) {
    const stop = new AbortController();
    const code = await failureCode(
      engine.complete(
        { ...STORY, maxTokens: 200 },
        ({ kind }) => kind === 'writing' && stop.abort(),
        stop.signal,
      ),
    );
    expect(code === 'stopped', `The stop gave: ${code}.`);
    await obeysGrammar(engine);
  },
  async 'refuses a prompt beyond its window'(engine) {
    const messages = asking('12 34 '.repeat(engine.info.contextWindow.tokens));
    const code = await failureCode(engine.complete({ ...STORY, messages }, ignore, NEVER));
    expect(code === 'context-overflow', `The long prompt gave: ${code}.`);
  },
};

/** Loads the engine twice, and leaves it unloaded. A failure of the first load is thrown. */
export async function checkContract(
  open: (onProgress: OnProgress) => Promise<Engine>,
  signal = NEVER,
): Promise<ContractCheck[]> {
  const shares: number[] = [];
  const engine = await open((share) => shares.push(share));
  const checks: typeof CHECKS = {
    'reports its progress while loading'() {
      const isSound = shares.at(-1) === 1 && shares.every((share) => share >= 0 && share <= 1);
      return Promise.resolve(expect(isSound, `It reported ${shares.join(', ')}.`));
    },
    ...CHECKS,
    async 'unloads, and loads again'() {
      await engine.unload();
      const code = await failureCode(engine.complete(STORY, ignore, NEVER));
      expect(code === 'no-model', `A request after unloading gave: ${code}.`);
      const again = await open(ignore);
      await obeysGrammar(again).finally(() => again.unload());
    },
  };
  const results: ContractCheck[] = [];
  for (const [name, check] of Object.entries(checks)) {
    if (signal.aborted) await engine.unload();
    signal.throwIfAborted();
    const result = await attempt(() => check(engine));
    results.push({ name, problem: result.ok ? null : result.error.message });
  }
  return results;
}
