/** Hugging Face's CodeAgent, in Python. Its model is this process, over standard input and output. */
import { execFile, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Message } from '../../workers/contracts/completion.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { shown, type Baseline } from './baseline.ts';

const PYTHON = process.env['LOUPE_PYTHON'] ?? 'python3';
/** The build puts it beside the bundle. */
const SCRIPT = fileURLToPath(new URL('code_agent.py', import.meta.url));

type Said = { messages: Message[] } | { answer: string | null };

export const smolagents: Baseline = {
  name: 'smolagents',
  obstacle: () =>
    promisify(execFile)(PYTHON, ['-c', 'import smolagents']).then(
      () => null,
      () => `${PYTHON} has no smolagents. Install it, or name another Python in LOUPE_PYTHON.`,
    ),
  async answer({ question, csv }, chat) {
    const python = spawn(PYTHON, [SCRIPT], { stdio: ['pipe', 'pipe', 'ignore'] });
    const send = (value: unknown) => python.stdin.write(`${JSON.stringify(value)}\n`);
    python.stdin.on('error', () => undefined);
    try {
      send({ question, csv, shown: shown(csv).slice(0, 2000) });
      for await (const line of createInterface(python.stdout)) {
        const said = JSON.parse(line) as Said;
        if ('answer' in said) return said.answer;
        send(await chat(said.messages, 200));
      }
      throw new Fault('internal', 'smolagents ended without an answer.');
    } finally {
      python.kill();
    }
  },
};
