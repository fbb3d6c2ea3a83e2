import { wrap, type Remote } from 'comlink';
import { abortable, Calls } from '../../workers/contracts/abort.ts';
import { attempt, Fault, type Result } from '../../workers/contracts/failure.ts';
import type { PackId } from '../../workers/contracts/packs.ts';
import {
  OUT_OF_TIME,
  PROBE_LIMITS,
  PROGRAM_LIMITS,
  type Ending,
  type Program,
  type Recognition,
  type RunnerApi,
  type SandboxApi,
} from '../../workers/contracts/sandbox.ts';
import { Observable } from '../state/observable.ts';
import { probingFrame, sandboxedWorker } from './frame.ts';

/** For starting a runtime, and for reading one page. */
const PATIENCE_SECONDS = 180;
/** The recogniser waits this long for the next page, and then frees its memory. */
const LINGER_MS = 3000;
const SCAN = 'scan';

type Pack = Map<string, Blob>;

interface Runner {
  api: Remote<RunnerApi>;
  end: () => void;
}

/** A frame that crashes says nothing, so each call to one has a deadline. */
function inTime<T>(work: Promise<T>, seconds: number, signal: AbortSignal, late: () => T) {
  let timer: ReturnType<typeof setTimeout>;
  const overdue = new Promise((resolve) => (timer = setTimeout(resolve, seconds * 1000)));
  const first = Promise.race([work, overdue.then(late)]);
  return abortable(first, signal).finally(() => clearTimeout(timer));
}

function silence(): never {
  throw new Fault('timeout', `The sandbox did not answer in ${PATIENCE_SECONDS} seconds.`);
}

/** Python can reach the worker's globals, and so could send anything. */
function checked(ending: Ending): Ending {
  if (ending.kind !== 'ended')
    return { kind: 'failed', message: `${ending.message}`.slice(0, 1000) };
  const written = [...ending.written].filter(
    ([name, blob]) => typeof name === 'string' && blob instanceof Blob,
  );
  if (written.length > PROGRAM_LIMITS.files) {
    return { kind: 'failed', message: `A program may write ${PROGRAM_LIMITS.files} files.` };
  }
  const output = `${ending.output}`.slice(0, PROGRAM_LIMITS.characters + 1);
  return { kind: 'ended', output, written: new Map(written) };
}

function parsed(reply: unknown): unknown {
  if (typeof reply !== 'string' || reply.length > PROBE_LIMITS.characters) return null;
  try {
    return JSON.parse(reply);
  } catch {
    return null;
  }
}

/** Gives each program a frame of its own. The pages of a scan share one. */
export class Sandbox extends Observable implements SandboxApi {
  /** What is being recognised. */
  scanning: string | null = null;
  readonly #calls = new Calls();
  #recogniser: Runner | null = null;
  #scans: Promise<unknown> = Promise.resolve();
  #linger: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly pack: (id: PackId, signal: AbortSignal) => Promise<Pack>) {
    super();
  }

  run(call: string, program: Program): Promise<Result<Ending>> {
    return attempt(() =>
      this.#calls.run(call, async (signal) => {
        const { api, end } = await this.#start(program.language, signal);
        const { seconds } = PROGRAM_LIMITS;
        return checked(
          await inTime(api.run(program), seconds, signal, () => OUT_OF_TIME).finally(end),
        );
      }),
    );
  }

  probe(html: string, script: string): Promise<Result<unknown>> {
    return attempt(() =>
      this.#calls.run(crypto.randomUUID(), async (signal) => {
        const { reply, end } = probingFrame(html, script);
        return parsed(await inTime(reply, PROBE_LIMITS.seconds, signal, () => null).finally(end));
      }),
    );
  }

  recognise(label: string, image: Blob): Promise<Result<Recognition>> {
    const scan = this.#scans.then(async () => {
      clearTimeout(this.#linger);
      this.#show(label);
      const result = await attempt(() =>
        this.#calls.run(SCAN, async (signal) => {
          this.#recogniser ??= await this.#start('ocr', signal);
          return inTime(this.#recogniser.api.recognise(image), PATIENCE_SECONDS, signal, silence);
        }),
      );
      if (result.ok) this.#linger = setTimeout(() => this.#rest(), LINGER_MS);
      else this.#rest();
      return result;
    });
    this.#scans = scan;
    return scan;
  }

  stopScanning(): void {
    this.#calls.cancel(SCAN);
  }

  cancel(call: string): Promise<Result<void>> {
    return attempt(() => this.#calls.cancel(call));
  }

  #show(scanning: string | null): void {
    this.scanning = scanning;
    this.changed();
  }

  #rest(): void {
    this.#recogniser?.end();
    this.#recogniser = null;
    this.#show(null);
  }

  async #start(runtime: Program['language'] | 'ocr', signal: AbortSignal): Promise<Runner> {
    const pack: Pack =
      runtime === 'javascript' ? new Map<string, Blob>() : await this.pack(runtime, signal);
    const { port, end } = sandboxedWorker((await import('#embedded/runner')).default);
    const api = wrap<RunnerApi>(port);
    try {
      await inTime(api.prepare(runtime, pack), PATIENCE_SECONDS, signal, silence);
    } catch (thrown) {
      end();
      throw thrown;
    }
    return { api, end };
  }
}
