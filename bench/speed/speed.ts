/** Loupe beside the bare engine, on the same model in one run. */
import type { DrivenApp } from '../../cli/driver.ts';
import type { ModelInfo } from '../../workers/contracts/completion.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import type { Lineup, Stock } from '../../workers/contracts/pool.ts';
import type { Progress } from '../scorecard.ts';
import {
  cacheShare,
  completionsIn,
  mediansOf,
  outsideEngine,
  secondsOf,
  type Log,
} from './log-figures.ts';
import { FIRST_QUESTIONS, logsOf, ONE_CHAT, WARM_UP, type Chat } from './questions.ts';
import { decisionRates, LONG, outputRate, SHORT, storyRates } from './rates.ts';
import { judged } from './targets.ts';

export const SPEED_SUITE = 'speed';

const sizeFor = ({ engine }: ModelInfo) => (engine === 'cpu' ? SHORT : LONG);
const repliesIn = (log: Log) => completionsIn(log).map(({ text }) => text);

class Trial {
  constructor(
    private readonly app: DrivenApp,
    private readonly lineup: Lineup,
    private readonly seed: number,
    private readonly progress: Progress,
  ) {}

  async seat(stock?: Stock) {
    const { guardian } = this.lineup;
    const choice = stock && 'model' in guardian ? { ...guardian, stock } : guardian;
    const start = performance.now();
    const info = await this.app.call('seat', {
      ...this.lineup,
      guardian: choice,
      stepsDown: false,
    });
    return { info, loadSeconds: (performance.now() - start) / 1000 };
  }

  async rates(info: ModelInfo, name: string) {
    this.progress.begin(`${SPEED_SUITE}, ${name}`, 1);
    const rates = await decisionRates(this.app, sizeFor(info));
    this.progress.step();
    return rates;
  }

  async logs(name: string, chats: Chat[]): Promise<Log[]> {
    this.progress.begin(`${SPEED_SUITE}, ${name}`, chats.length);
    const logs: Log[] = [];
    for (const chat of chats) {
      logs.push(...(await logsOf(this.app, chat, this.seed)));
      this.progress.step();
    }
    // A call that failed has no timing, and would pass for time outside the engine.
    const [failed] = logs.flatMap((log) => payloadsOf(log, 'model.failed'));
    if (failed) throw new Fault(failed.failure.code, failed.failure.message);
    return logs;
  }

  async firstQuestions(name: string): Promise<Log[]> {
    return (await this.logs(name, [WARM_UP, ...FIRST_QUESTIONS])).slice(WARM_UP.questions.length);
  }

  /** The same file and adapter, in wllama as it comes. On a GPU the threads do not matter. */
  async stock(info: ModelInfo, ours: Log[]) {
    const { loadSeconds } = await this.seat('defaults');
    const defaults = { loadSeconds, ...(await this.rates(info, 'stock wllama')) };
    const allThreads =
      info.engine === 'cpu'
        ? {
            loadSeconds: (await this.seat('all-threads')).loadSeconds,
            ...(await this.rates(info, 'stock wllama, all threads')),
          }
        : null;
    const logs = await this.firstQuestions('stock wllama, questions');
    const replies = logs.map(repliesIn);
    const same = ours.filter((log, at) => repliesIn(log).join('\n') === replies[at]?.join('\n'));
    return {
      defaults,
      allThreads,
      replies,
      firstQuestions: mediansOf(logs),
      sameReplies: same.length,
      /** How many times as long its tasks took. */
      timeRatio: secondsOf(logs) / secondsOf(ours),
    };
  }
}

async function figuresOf(app: DrivenApp, lineup: Lineup, seed: number, progress: Progress) {
  const trial = new Trial(app, lineup, seed, progress);
  const { info, loadSeconds } = await trial.seat();
  const rates = await trial.rates(info, 'rates');
  const story = await storyRates(app, sizeFor(info));
  const first = await trial.firstQuestions('first questions');
  const chat = await trial.logs('one chat', [ONE_CHAT]);
  const all = [...first, ...chat];
  const cachePercent = await cacheShare(
    chat,
    async (messages) => (await app.call('countTokens', messages, 'guardian')).tokens,
  );
  return {
    info,
    loupe: { loadSeconds, ...rates },
    outputTokensPerSecond: { ...story, decisions: outputRate(...all.flatMap(completionsIn)) },
    outsideEnginePercent: outsideEngine(all),
    firstQuestions: mediansOf(first),
    oneChat: { ...mediansOf(chat), cachePercent },
    replies: first.map(repliesIn),
    estimated: all.flatMap(completionsIn).some(({ usage }) => usage.estimated),
    stock: info.library === 'wllama' ? await trial.stock(info, first) : null,
  };
}

/** A figure that could not be measured is NaN, and null in JSON. */
export type Figures = Awaited<ReturnType<typeof figuresOf>>;

/** It may leave stock wllama seated. */
export async function measureSpeed(
  app: DrivenApp,
  lineup: Lineup,
  seed: number,
  progress: Progress,
) {
  const figures = await figuresOf(app, lineup, seed, progress);
  return { ...judged(figures), figures };
}

export type SpeedSuite = Awaited<ReturnType<typeof measureSpeed>>;
