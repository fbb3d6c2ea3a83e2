import type { Failure, Result } from '../../../workers/contracts/failure.ts';
import type { SessionSummary } from '../../../workers/contracts/sessions.ts';
import type { AgentCall } from '../conversation.ts';
import { Mirror } from './mirror.ts';

/** The sessions, which the app calls chats. Each change says whether it was made. */
export class Sessions extends Mirror<SessionSummary[]> {
  query = '';
  /** Why the last change failed. It is no notice, because the dialog would cover that. */
  failure: Failure | null = null;

  search(query: string): Promise<void> {
    this.query = query;
    this.failure = null;
    this.changed();
    return this.refresh();
  }

  rename(id: string, title: string): Promise<boolean> {
    return this.#change((api) => api.renameSession(id, title));
  }

  archive(id: string, isArchived: boolean): Promise<boolean> {
    return this.#change((api) => api.archiveSession(id, isArchived));
  }

  async continue(id: string): Promise<boolean> {
    return id === this.conversation.session || this.#change((api) => api.continueSession(id));
  }

  protected read(): Promise<Result<SessionSummary[]>> {
    const { query } = this;
    return this.conversation.read((api) => api.listSessions(query));
  }

  async #change(send: AgentCall<void>): Promise<boolean> {
    const result = await this.conversation.change(send);
    this.failure = result.ok ? null : result.error;
    await this.refresh();
    return result.ok;
  }
}
