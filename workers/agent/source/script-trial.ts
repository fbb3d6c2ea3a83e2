/** Runs a script before it is kept. A `Fault` says, in words for the model, what is wrong with it. */
import { Fault } from '../../contracts/failure.ts';
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import type { ToolContext } from '../tools/tool.ts';
import type { Example } from './calls.ts';
import { after, quoted, runnable, spelt, type Script } from './loading.ts';
import { suppliesFor } from './supplies.ts';

export type Bench = Pick<ToolContext, 'workspace' | 'runProgram' | 'signal'>;

/** Gives what it printed. The files that it writes are dropped. */
export async function printedBy(
  code: string,
  language: ProgramLanguage,
  { workspace, runProgram, signal }: Bench,
): Promise<string> {
  const ending = await runProgram({ ...(await suppliesFor(code, workspace)), language }, signal);
  if (ending.kind === 'failed') throw new Fault('check-failed', ending.message);
  return ending.output.trimEnd();
}

/** Defines `check(call, found, right)`. Fractions may differ in their last digits. */
export const CHECKERS: Record<ProgramLanguage, string> = {
  javascript: `function check(call, found, right) {
  const [is, must] = [JSON.stringify(found), JSON.stringify(right)];
  const isClose = typeof found === 'number' && typeof right === 'number' && Math.abs(found - right) < 1e-6;
  if (is !== must && !isClose) throw new Error(call + ' gives ' + is + ', but must give ' + must);
}`,
  python: `def check(call, found, right):
    is_close = isinstance(found, float) and isinstance(right, (int, float)) and abs(found - right) < 1e-6
    assert found == right or is_close, f"{call} gives {found!r}, but must give {right!r}"`,
};

export const checkOf = ({ call, result }: Example, language: ProgramLanguage, checker = 'check') =>
  `${checker}(${quoted(call)}, ${spelt(call, language)}, ${spelt(result, language)})${language === 'python' ? '' : ';'}`;

/** Runs it as a whole, and then each example. Gives what it printed. */
export async function tryScript(script: Script, examples: Example[], bench: Bench) {
  const { language } = script;
  const output = await printedBy(runnable(script), language, bench);
  if (examples.length === 0) return output;
  // The script may have a `check` of its own.
  const checker = CHECKERS[language].replace('check', '_check');
  const checks = examples.map((example) => checkOf(example, language, '_check'));
  await printedBy(after(script, [checker, ...checks].join('\n')), language, bench);
  return output;
}
