/** What `loupe bench --suite speed` prints for a reader. */
import type { Figures, SpeedSuite } from '../../bench/speed/speed.ts';
import { printTable } from '../output.ts';

const shown = (figure: number) =>
  Number.isFinite(figure) ? String(Number(figure.toFixed(figure < 10 ? 2 : 1))) : 'not measured';

const rowsOf = <T>(all: Record<string, T | null | undefined>, cells: (of: T) => number[]) =>
  Object.entries(all).flatMap(([name, it]) => (it ? [[name, ...cells(it).map(shown)]] : []));

function printFigures({ loupe, stock, firstQuestions, oneChat }: Figures): void {
  const engines = {
    Loupe: loupe,
    'Stock wllama': stock?.defaults,
    'Stock wllama, all threads': stock?.allThreads,
  };
  printTable([
    ['Engine', 'Prompt tokens/s', 'Output tokens/s', 'Load, s'],
    ...rowsOf(engines, (it) => [
      it.promptTokensPerSecond,
      it.outputTokensPerSecond,
      it.loadSeconds,
    ]),
  ]);
  const questions = {
    'First on a table': firstQuestions,
    [`· in stock wllama${stock?.allThreads ? ', all threads' : ''}`]: stock?.firstQuestions,
    'In one chat': oneChat,
  };
  console.log();
  printTable([
    ['Median table question', 'Calls', 'New prompt tokens', 'Output tokens', 'Seconds'],
    ...rowsOf(questions, (it) => [it.modelCalls, it.newPromptTokens, it.outputTokens, it.seconds]),
  ]);
}

export function printSpeed({ items, figures }: SpeedSuite): void {
  printTable([
    ['Speed', 'Measured', 'Target', ''],
    ...items.map(({ label, output, bound, limit, passed }) => [
      ...[label, shown(output), `at ${bound} ${limit}`],
      passed ? 'met' : 'missed',
    ]),
  ]);
  console.log();
  printFigures(figures);
  const { free, constrained, decisions } = figures.outputTokensPerSecond;
  console.log(
    `\nOutput tokens/s: ${shown(free)} free, ${shown(constrained)} constrained, ${shown(decisions)} in decisions.`,
  );
  if (figures.estimated) console.log('The engine counts no tokens, so all counts are estimates.');
}
