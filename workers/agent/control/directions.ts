/** What the user says to a task while it runs: an answer to its question, or a message for its plan. */
import { abortable } from '../../contracts/abort.ts';
import type { Approvals } from '../../contracts/control-api.ts';
import { Fault } from '../../contracts/failure.ts';

export class Directions {
  #answer: ((granted: boolean) => void) | null = null;
  #messages: { text: string; settle: (isTaken: boolean) => void }[] = [];
  #isOpen = false;

  async consent(approvals: Approvals, signal: AbortSignal): Promise<boolean> {
    if (approvals !== 'ask') return approvals === 'grant';
    try {
      return await abortable(new Promise<boolean>((resolve) => (this.#answer = resolve)), signal);
    } finally {
      this.#answer = null;
    }
  }

  approve(granted: boolean): void {
    if (!this.#answer) throw new Fault('bad-input', 'No task is waiting for an approval.');
    this.#answer(granted);
  }

  /** True once the task has taken the message. */
  steer(text: string): Promise<boolean> {
    if (!this.#isOpen) return Promise.resolve(false);
    return new Promise((settle) => this.#messages.push({ text, settle }));
  }

  take(): string | undefined {
    const message = this.#messages.shift();
    message?.settle(true);
    return message?.text;
  }

  /** Takes messages for as long as `task` runs. */
  async during(task: () => Promise<void>): Promise<void> {
    this.#isOpen = true;
    try {
      await task();
    } finally {
      this.#isOpen = false;
      for (const { settle } of this.#messages.splice(0)) settle(false);
    }
  }
}
