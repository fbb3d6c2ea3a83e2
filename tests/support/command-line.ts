import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Report } from '../../workers/contracts/report.ts';

const PROGRAM = resolve('dist/cli/loupe.js');

export interface Surroundings {
  env?: Record<string, string>;
  cwd?: string;
}

export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function startLoupe(
  values: string[],
  { env, cwd }: Surroundings = {},
): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [PROGRAM, ...values], { env: { ...process.env, ...env }, cwd });
}

export async function endingOf(child: ChildProcessWithoutNullStreams): Promise<Ending> {
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: child.exitCode, stdout, stderr };
}

/** Runs the built command to its end. */
export function loupe(values: string[], surroundings?: Surroundings): Promise<Ending> {
  return endingOf(startLoupe(values, surroundings));
}

export const reportIn = ({ stdout }: Ending) => JSON.parse(stdout) as Report;
