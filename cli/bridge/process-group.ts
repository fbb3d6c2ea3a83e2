/** A program in a process group of its own, so that it can be stopped with all its children. */
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { getDefaultEnvironment } from '@modelcontextprotocol/sdk/client/stdio.js';

export interface Launch {
  /** An absolute path. */
  program: string;
  cwd: string;
  env: Record<string, string>;
}

const GRACE_MS = 500;
const POLL_MS = 20;
const IS_WINDOWS = process.platform === 'win32';

const living = new Set<ProcessGroup>();

// The terminal's signals do not reach these groups, so even a hasty exit has to take them along.
process.on('exit', () => living.forEach((group) => group.signal('SIGKILL')));

export class ProcessGroup {
  readonly child: ChildProcessWithoutNullStreams;
  /** Says how the program itself ended, or gives null for success. Its children may live on. */
  readonly ended: Promise<string | null>;
  private readonly drained: Promise<unknown>;
  private stopping: Promise<void> | undefined;

  constructor({ program, cwd, env }: Launch, words: string[]) {
    const { LANG, LC_ALL, TZ } = process.env;
    this.child = spawn(program, words, {
      cwd,
      env: { ...getDefaultEnvironment(), LANG, LC_ALL, TZ, ...env },
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    living.add(this);
    // A pipe to a program that has ended breaks, and `ended` already tells of that.
    this.child.stdin.on('error', () => undefined);
    this.drained = new Promise((resolve) => this.child.once('close', resolve));
    this.ended = new Promise((resolve) => {
      this.child.on('error', ({ message }) => resolve(`could not start (${message})`));
      this.child.once('exit', (status, signal) => {
        if (signal) resolve(`was ended by ${signal}`);
        else resolve(status === 0 ? null : `ended with status ${status}`);
      });
    });
  }

  /** Whether any process of the group was there to get the signal. */
  signal(signal: 'SIGTERM' | 'SIGKILL' | 0): boolean {
    const { pid, exitCode } = this.child;
    if (pid === undefined) return false;
    if (IS_WINDOWS) {
      if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      return false;
    }
    try {
      return process.kill(-pid, signal);
    } catch {
      return false;
    }
  }

  /** Asks, then kills. What the group wrote before is still delivered. */
  stop(): Promise<void> {
    return (this.stopping ??= this.endAll());
  }

  private async endAll(): Promise<void> {
    let isAlive = this.signal('SIGTERM');
    for (let waited = 0; isAlive && waited < GRACE_MS; waited += POLL_MS) {
      await sleep(POLL_MS);
      isAlive = this.signal(0);
    }
    if (isAlive) this.signal('SIGKILL');
    living.delete(this);
    // A daemon that has left the group could hold the pipes for ever.
    await Promise.race([this.drained, sleep(GRACE_MS, null, { ref: false })]);
    for (const pipe of this.child.stdio) pipe?.destroy();
  }
}
