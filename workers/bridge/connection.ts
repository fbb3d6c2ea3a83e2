import { Calls } from '../contracts/abort.ts';
import type { Paired } from '../contracts/bridge-client.ts';
import type { BridgeTool, Preview, Verdict } from '../contracts/bridge.ts';
import type { ToolCall } from '../contracts/tool-spec.ts';
import { Session } from './session.ts';

/** The sessions with the bridge: a standing one for questions, and one for each call. */
export class Connection {
  readonly #calls = new Calls();
  readonly #calling = new Set<Session>();
  #standing: Session | null = null;

  async tools(paired: Paired): Promise<BridgeTool[]> {
    try {
      return await this.#ask(paired, (session) => session.tools());
    } catch (thrown) {
      // A bridge that froze keeps its sockets open, so its calls would never end.
      for (const session of this.#calling) this.#close(session);
      throw thrown;
    }
  }

  preview(paired: Paired, call: ToolCall): Promise<Preview> {
    return this.#ask(paired, (session) => session.preview(call));
  }

  /** In a session of its own: that cannot be stale, and closing it ends this call and no other. */
  call(paired: Paired, id: string, call: ToolCall): Promise<Verdict> {
    return this.#calls.run(id, async (signal) => {
      const session = new Session(paired);
      this.#calling.add(session);
      try {
        return await session.call(call, signal);
      } finally {
        this.#close(session);
      }
    });
  }

  cancel(id: string): void {
    this.#calls.cancel(id);
  }

  hangUp(): void {
    for (const session of this.#calling) this.#close(session);
    if (this.#standing) this.#close(this.#standing);
  }

  /** Only for what has no effect: if the standing session fails, a new one gets a second try. */
  async #ask<T>(paired: Paired, question: (session: Session) => Promise<T>): Promise<T> {
    if (this.#standing && this.#standing.paired.token !== paired.token) this.#close(this.#standing);
    const isNew = !this.#standing;
    const session = (this.#standing ??= new Session(paired));
    try {
      return await question(session);
    } catch (thrown) {
      this.#close(session);
      if (isNew) throw thrown;
      return this.#ask(paired, question);
    }
  }

  #close(session: Session): void {
    if (this.#standing === session) this.#standing = null;
    this.#calling.delete(session);
    session.close();
  }
}
