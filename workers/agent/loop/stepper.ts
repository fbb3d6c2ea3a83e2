import { abortable } from '../../contracts/abort.ts';

/** Holds the loop before each step while the user goes one step at a time. */
export class Stepper {
  #isStepping = false;
  #release: (() => void) | null = null;

  constructor(private readonly onPaused: (paused: boolean) => void) {}

  setStepping(isStepping: boolean): void {
    this.#isStepping = isStepping;
    if (!isStepping) this.step();
  }

  step(): void {
    this.#release?.();
  }

  async beforeStep(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (!this.#isStepping) return;
    const released = new Promise<void>((resolve) => (this.#release = resolve));
    this.onPaused(true);
    try {
      await abortable(released, signal);
    } finally {
      this.#release = null;
      this.onPaused(false);
    }
  }
}
