import type { Result } from '../../../workers/contracts/failure.ts';
import type { Verification } from '../../../workers/contracts/sessions.ts';
import type { Conversation } from '../conversation.ts';
import { Observable } from '../observable.ts';

/** The last check of the log's hash chain. It lapses when the log may have changed. */
export class LogCheck extends Observable {
  result: Result<Verification> | null = null;
  isRunning = false;

  constructor(private readonly conversation: Conversation) {
    super();
    conversation.onMemoryChange(() => {
      this.result = null;
      this.changed();
    });
  }

  async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    this.result = null;
    this.changed();
    this.result = await this.conversation.read((api) => api.verifyLog());
    this.isRunning = false;
    this.changed();
  }
}
