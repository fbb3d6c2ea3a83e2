/** What `loupe bench --suite levels` prints for a reader. */
import type { LevelComparison } from '../../bench/levels-earlier.ts';
import { itemIdOf, suiteNameOf, type Climb, type LevelSuites } from '../../bench/levels.ts';
import { answerAsText } from '../../workers/contracts/answer.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import type { Failure } from '../../workers/contracts/failure.ts';
import { TRACKS, type LadderRun, type RunOrder } from '../../workers/contracts/ladder.ts';
import type { Spread } from '../../workers/contracts/standing.ts';
import { printTable } from '../output.ts';
import { say, sayEvent } from '../progress.ts';

function spread(it: Spread | null): string {
  if (!it) return '';
  const [median, least, most] = [it.median, it.least, it.most].map((n) => Number(n.toFixed(1)));
  return least === most ? `${median}` : `${median} (${least} to ${most})`;
}

const reached = (level: number) => (level === 0 ? 'no level' : `L${level}`);

export function printLevels(suites: LevelSuites): void {
  for (const [name, { levels, passedUpTo, items, causes, label, ...all }] of Object.entries(
    suites,
  )) {
    for (const track of TRACKS) {
      const rows = levels
        .filter((it) => it.track === track)
        .map((it) => [
          ...[`L${it.level}`, it.verdict, `${it.working} of ${it.runs}`],
          ...[it.score, it.subtasks, it.tokens, it.seconds, it.flushes].map(spread),
        ]);
      if (rows.length === 0) continue;
      console.log(`${name}, ${track}: passed up to ${reached(passedUpTo[track])}`);
      const head = [
        'Level',
        'Verdict',
        'Working',
        'Score',
        'Subtasks',
        'Tokens',
        'Seconds',
        'Flushes',
      ];
      printTable([head, ...rows]);
      console.log();
    }
    const [{ set, model, commit } = { set: '', model: null, commit: null }] = items;
    const broken = items.filter(({ kernIntact }) => !kernIntact).length;
    const outOfMemory = items.reduce((sum, it) => sum + it.outOfMemory, 0);
    console.log(
      `${all.right} of ${items.length} runs passed (${all.score}%), ${set} set, ${label}`,
    );
    console.log(`${model?.name}, ${model?.adapter ?? 'untuned'}, commit ${commit ?? 'unknown'}`);
    console.log(`Runs without KERN integrity: ${broken}. Out of memory: ${outOfMemory} times.\n`);
    if (all.right === items.length) continue;
    printTable([['Cause', 'Runs'], ...Object.entries(causes).map((row) => row.map(String))]);
    console.log();
  }
}

export function printLevelComparison(comparison: LevelComparison): void {
  for (const [name, { items, before, now, gained, lost }] of Object.entries(comparison)) {
    printTable([
      [`${name}, ${items} items`, 'Earlier run', 'This run'],
      ['Runs passed', `${before.score}%`, `${now.score}%`],
      ...TRACKS.map((it) => [it, reached(before.passedUpTo[it]), reached(now.passedUpTo[it])]),
    ]);
    console.log(`Gained: ${gained.join(', ') || 'none'}. Lost: ${lost.join(', ') || 'none'}.\n`);
  }
}

export function sayLost(lost: Climb['lost']): void {
  for (const message of new Set(lost.map(({ error }) => error.message))) {
    const [first, ...others] = lost.filter(({ error }) => error.message === message);
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    say(`No score for ${first?.id}${more}: ${message}`);
  }
}

export function sayRun(order: RunOrder, run: LadderRun | Failure): void {
  const name = `${suiteNameOf(order.way)}  ${itemIdOf(order)}`;
  if ('code' in run) return say(`lost  ${name}  ${run.message}`);
  say(`score ${run.score}  ${run.seconds.toFixed(1)} s  ${name}  ${run.cause ?? ''}`.trimEnd());
}

export function sayFailure({ demands, failure }: LadderRun, trace: LogEvent[]): void {
  for (const event of trace) {
    const { payload } = event;
    if (payload.type === 'task.started') say(`Request: ${payload.text}`);
    sayEvent(event);
    if (payload.type === 'tool.returned' && payload.result.kind === 'error')
      say(`pass ${payload.pass}  error: ${payload.result.message}`);
    if ('outcome' in payload && payload.outcome.status === 'done')
      say(`Answer: ${answerAsText(payload.outcome.answer).slice(0, 400)}`);
  }
  if (failure) say(`Failed: ${failure}`);
  for (const { what } of demands.filter(({ isMet }) => !isMet)) say(`Not met: ${what}`);
  say('');
}
