/** Work that runs in a frame with no origin and no network: programs, pages under test, and the reading of scans. */
import type { Result } from './failure.ts';

/** The page that holds such a frame, relative to the app. */
export const SANDBOX_PAGE = 'sandbox.html';

export const PROGRAM_LIMITS = {
  seconds: 30,
  memoryBytes: 512_000_000,
  /** Of what it prints. */
  characters: 100_000,
  files: 50,
};

export const PROBE_LIMITS = {
  seconds: 10,
  /** Of the JSON that it gives. */
  characters: 1_000_000,
};

export type ProgramLanguage = 'javascript' | 'python';

export interface Program {
  language: ProgramLanguage;
  code: string;
  /** Copies of workspace files, by name. */
  files: Map<string, Blob>;
  /** What Loupe's readers made of them, as JSON: a text, or a list of records. */
  readings: Map<string, Blob>;
}

export type Ending =
  | { kind: 'ended'; output: string; written: Map<string, Blob> }
  /** In words for the model. */
  | { kind: 'failed'; message: string };

export const OUT_OF_TIME: Ending = {
  kind: 'failed',
  message: `The program was stopped at its time limit of ${PROGRAM_LIMITS.seconds} seconds.`,
};

export interface Recognition {
  text: string;
  /** In percent, as the recogniser judges itself. */
  confidence: number;
}

/** What the page lends to the agent. `cancel` ends a `call`. */
export interface SandboxApi {
  run(call: string, program: Program): Promise<Result<Ending>>;
  /**
   * Opens the page out of sight and, once it has loaded, runs `script` in it as the body of an async
   * function. Gives the JSON value that it returns: null if it throws, or is beyond `PROBE_LIMITS`.
   */
  probe(html: string, script: string): Promise<Result<unknown>>;
  /** `label` is shown to the user meanwhile. */
  recognise(label: string, image: Blob): Promise<Result<Recognition>>;
  cancel(call: string): Promise<Result<void>>;
}

/** The worker within the frame. Nothing that it returns is trusted. */
export interface RunnerApi {
  prepare(runtime: ProgramLanguage | 'ocr', pack: Map<string, Blob>): Promise<void>;
  run(program: Program): Promise<Ending>;
  recognise(image: Blob): Promise<Recognition>;
}
