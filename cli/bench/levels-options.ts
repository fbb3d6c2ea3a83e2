/** The options of `loupe bench --suite levels`, and the runs that they order. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Language } from '../../workers/contracts/answer.ts';
import {
  LEAST_WINDOW,
  LEVELS,
  RUNS_A_LEVEL,
  SETS,
  TRACKS,
  WAYS,
  type RunOrder,
  type ScenarioSet,
  type Track,
  type Way,
} from '../../workers/contracts/ladder.ts';
import { ordersOf } from '../../workers/contracts/series.ts';
import { wholeNumber } from '../engine-options.ts';

export interface LevelsOptions {
  set?: ScenarioSet;
  track?: Track[];
  level?: number[];
  way?: Way[];
  runs?: number;
  turn?: number;
  window?: number;
  merge?: string[];
  report?: string;
  language?: Language;
}

/** Those that say which runs to make. */
export const ORDERING = ['set', 'track', 'level', 'way', 'runs', 'turn', 'window'] as const;

const someOf =
  (words: readonly string[]) =>
  (word: string, all: string[] = []) => {
    if (words.includes(word)) return [...new Set([...all, word])];
    throw new InvalidArgumentError(`It must be one of: ${words.join(', ')}.`);
  };

function someLevels(text: string, all: number[] = []): number[] {
  const [, first, last = first] = /^L?(\d+)(?:-L?(\d+))?$/i.exec(text) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (from >= 1 && from <= to && to <= LEVELS.length)
    return [...all, ...LEVELS.slice(from - 1, to)];
  throw new InvalidArgumentError(
    `It must be a level from 1 to ${LEVELS.length}, or a range such as 1-3.`,
  );
}

export function addLevelsOptions(command: Command): Command {
  return command
    .optionsGroup('For --suite levels:')
    .addOption(new Option('--set <set>', 'default: test').choices(SETS))
    .option(
      '--track <track>',
      `${TRACKS.join(', ')}; repeat for more (default: all)`,
      someOf(TRACKS),
    )
    .option(
      '--level <n>',
      'a level, or a range such as 1-3; repeat for more (default: all)',
      someLevels,
    )
    .option('--way <way>', `${WAYS.join(', ')}; repeat for more (default: loupe)`, someOf(WAYS))
    .option(
      '--runs <n>',
      `of each level (default: ${RUNS_A_LEVEL}, which a pass needs)`,
      wholeNumber(1, RUNS_A_LEVEL),
    )
    .option('--turn <n>', "only that one of each level's runs", wholeNumber(1, RUNS_A_LEVEL))
    .option(
      '--window <n>',
      "a smaller context window than the model's, in tokens",
      wholeNumber(LEAST_WINDOW, 1e6),
    )
    .option('--report <file>', 'write a report, as one HTML file')
    .addOption(
      new Option('--language <language>', "the report's (default: en)").choices(['de', 'en']),
    )
    .addOption(
      new Option(
        '--merge <files...>',
        'run nothing, and join what --json printed for parts of a series',
      ).conflicts([...ORDERING, 'limit']),
    );
}

export function ordersFor(options: LevelsOptions & { seed: number; limit?: number }): RunOrder[] {
  const {
    set = 'test',
    track: tracks = TRACKS,
    level: levels = LEVELS,
    way: ways = ['loupe'],
  } = options;
  const { runs = RUNS_A_LEVEL, seed, window, limit } = options;
  return ways.flatMap((way) =>
    ordersOf({ series: crypto.randomUUID(), set, way, seed, tracks, levels, window })
      .filter(({ turn }) => turn < runs && turn + 1 === (options.turn ?? turn + 1))
      .slice(0, limit),
  );
}
