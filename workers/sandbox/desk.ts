import { PROGRAM_LIMITS, type Ending, type Program } from '../contracts/sandbox.ts';

const LONGEST_ERROR = 400;
const NO_NETWORK = ' The sandbox has no network.';
const OUT_OF_MEMORY = `The program was stopped at its memory limit of ${PROGRAM_LIMITS.memoryBytes / 1e6} MB.`;

/** What a program of either language reads, prints and writes. */
export class Desk {
  readonly written = new Map<string, Blob>();
  #output = '';

  constructor(private readonly program: Program) {}

  /** One character past the limit is kept, which shows that there was more. */
  print(text: string): void {
    this.#output += text.slice(0, Math.max(PROGRAM_LIMITS.characters + 1 - this.#output.length, 0));
  }

  textIn(shelf: 'files' | 'readings', name: string): string | undefined {
    const blob = (shelf === 'files' && this.written.get(name)) || this.program[shelf].get(name);
    return blob && new FileReaderSync().readAsText(blob);
  }

  ended(): Ending {
    return { kind: 'ended', output: this.#output, written: this.written };
  }

  failed(error: string): Ending {
    if (/\bMemoryError\b|out of memory|string too long|No space left/.test(error))
      return { kind: 'failed', message: OUT_OF_MEMORY };
    const hint = /fetch|url|http|socket|requests|unreachable|network/i.test(error)
      ? NO_NETWORK
      : '';
    return { kind: 'failed', message: error.trim().slice(-LONGEST_ERROR) + hint };
  }
}
