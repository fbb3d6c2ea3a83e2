/** Asks at the terminal whether an effect may happen. */
import { createInterface } from 'node:readline/promises';
import type { Approvals } from '../workers/contracts/control-api.ts';
import type { Effect } from '../workers/contracts/plan.ts';
import { say } from './progress.ts';

const VERBS: Record<Effect['kind'], string> = {
  overwrite: 'Overwrite',
  delete: 'Delete',
  rename: 'Rename',
  'change-skill': 'Change the skill',
  call: 'Let the bridge run',
  fetch: 'Let the bridge fetch',
};

export function approvalsFor(yes: boolean | undefined): Approvals {
  if (yes) return 'grant';
  return process.stdin.isTTY && process.stderr.isTTY ? 'ask' : 'decline';
}

export function sayEffect({ kind, target, before, after }: Effect): void {
  const indented = (text: string) => text.replace(/^/gm, '    ');
  say(`${VERBS[kind]} ${target}?`);
  if (before) say(`  Now:\n${indented(before)}`);
  if (kind === 'call') say(indented(after));
  else if (after && kind !== 'fetch') say(`  Then:\n${indented(after)}`);
}

/** Anything but a yes is a no, and so is the end of the input. */
export async function askAtTerminal(stop: AbortSignal): Promise<boolean> {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: false,
  });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const reply = terminal.question('Allow it? [y/N] ', { signal: stop }).catch(() => '');
  const text = await Promise.race([reply, closed]);
  terminal.close();
  return /^(y|yes|j|ja)$/i.test(text.trim());
}
