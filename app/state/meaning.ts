import type { AgentApi } from '../../workers/contracts/agent-api.ts';
import type { Failure } from '../../workers/contracts/failure.ts';
import type { Indexing } from '../../workers/contracts/memory-api.ts';
import { MEANING_PACK } from '../../workers/contracts/packs.ts';
import type { WorkerLink } from '../threads/worker-link.ts';
import type { Conversation } from './conversation.ts';
import type { Library } from './models/library.ts';
import { Observable } from './observable.ts';

/** Once the pack for search by meaning is installed, has every entry indexed, between tasks. */
export class Meaning extends Observable {
  indexing: Indexing | null = null;
  failure: Failure | null = null;
  /** The state of the memory that was last indexed to the end. */
  #version = -1;
  #isAtWork = false;

  constructor(
    private readonly agent: Pick<WorkerLink<AgentApi>, 'call'>,
    private readonly conversation: Conversation,
    private readonly library: Library,
  ) {
    super();
    for (const state of [conversation, library]) state.subscribe(() => void this.#work());
  }

  get #isDue(): boolean {
    const { request, memoryVersion } = this.conversation;
    const isReady = this.library.listing(MEANING_PACK)?.install.kind === 'ready';
    return isReady && !request && this.#version !== memoryVersion;
  }

  async #work(): Promise<void> {
    if (this.#isAtWork) return;
    this.#isAtWork = true;
    while (this.#isDue) {
      const version = this.conversation.memoryVersion;
      const result = await this.agent.call((api) => api.indexMeanings());
      this.indexing = result.ok ? result.value : null;
      this.failure = result.ok ? null : result.error;
      if (this.indexing?.done === this.indexing?.total) this.#version = version;
      this.changed();
    }
    this.#isAtWork = false;
  }
}
