import { CommanderError, type Command } from 'commander';
import { failureOf } from '../workers/contracts/failure.ts';
import { EXIT, exitStatusOf } from './exit.ts';
import { say } from './progress.ts';

/** For an action that resolves with its exit status. */
export async function exitWith(status: Promise<number>): Promise<void> {
  process.exitCode = await status;
}

/** Runs a program that was made with `exitOverride`, and turns whatever it throws into a status. */
export async function runProgram(program: Command): Promise<void> {
  // A reader that has had enough, such as `head`, is no error.
  process.stdout.on('error', () => undefined);
  try {
    await program.parseAsync();
  } catch (thrown) {
    if (thrown instanceof CommanderError) {
      process.exitCode = thrown.exitCode === 0 ? EXIT.done : EXIT.usage;
      return;
    }
    const { code, message } = failureOf(thrown);
    say(`loupe: ${message}`);
    process.exitCode = exitStatusOf(code);
  }
}
