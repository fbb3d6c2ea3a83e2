import { transfer } from 'comlink';
import type { AgentApi } from '../../workers/contracts/agent-api.ts';
import type { Passage } from '../../workers/contracts/answer.ts';
import {
  attempt,
  Fault,
  unwrap,
  type Failure,
  type Result,
} from '../../workers/contracts/failure.ts';
import {
  MAX_FILE_BYTES,
  tooLargeMessage,
  type FileCorrections,
  type FileEntry,
  type Inspection,
  type Intake,
} from '../../workers/contracts/files.ts';
import type { PickedFile } from '../../workers/contracts/library.ts';
import type { WorkerLink } from '../threads/worker-link.ts';
import type { Notices } from './notices.ts';
import { Observable } from './observable.ts';
import type { Preferences } from './preferences.ts';

const PREVIEW_ROWS = 100;

/** The page's mirror of the workspace, and the file that is open in the preview. */
export class Files extends Observable {
  entries: FileEntry[] = [];
  /** The files that are being read, and how many of them are through. */
  adding: { name: string; done: number; total: number } | null = null;
  /** Until the user dismisses them. */
  refused: Failure[] = [];
  /** `parts` is null while it is being read. */
  preview: { name: string; passage: Passage | null; parts: Result<Inspection[]> | null } | null =
    null;
  #intake = Promise.resolve();
  #lastAdded: string | undefined;

  constructor(
    private readonly agent: Pick<WorkerLink<AgentApi>, 'call'>,
    private readonly notices: Notices,
    private readonly preferences: Preferences,
  ) {
    super();
  }

  /** The user's own file that a new chat is most likely about. */
  get foremost(): FileEntry | undefined {
    const own = this.entries.filter(({ origin }) => origin === 'user');
    return own.find(({ name }) => name === this.#lastAdded) ?? own[0];
  }

  hear(entries: FileEntry[]): void {
    this.entries = entries;
    this.changed();
  }

  async open(name: string | null, passage: Passage | null = null): Promise<void> {
    const shown = this.preview?.name === name ? this.preview.parts : null;
    const preview = (this.preview = name === null ? null : { name, passage, parts: shown });
    this.changed();
    if (!preview) return;
    preview.parts = await this.inspect(preview.name);
    this.changed();
  }

  inspect(name: string): Promise<Result<Inspection[]>> {
    const limits = { rows: PREVIEW_ROWS, language: this.preferences.language };
    return this.agent.call((api) => api.inspect(name, limits));
  }

  addOne(file: File, path = file.name): Promise<Result<Intake>> {
    return attempt(async () => {
      if (file.size > MAX_FILE_BYTES) throw new Fault('bad-file', tooLargeMessage(path, file.size));
      const buffer = await file.arrayBuffer().catch(() => {
        throw new Fault('bad-file', `${path} cannot be read. It may have been moved or changed.`);
      });
      const bytes = transfer(new Uint8Array(buffer), [buffer]);
      return unwrap(await this.agent.call((api) => api.addFile(path, bytes)));
    });
  }

  /** A file that is refused does not keep the others out. Gives how each fared, by its path. */
  async add(picked: PickedFile[]): Promise<Map<string, Result<Intake>>> {
    const outcomes = new Map<string, Result<Intake>>();
    if (picked.length === 0) return outcomes;
    await (this.#intake = this.#intake.then(async () => {
      for (const [done, { file, path }] of picked.entries()) {
        this.adding = { name: path, done, total: picked.length };
        this.changed();
        const result = await this.addOne(file, path);
        outcomes.set(path, result);
        if (result.ok) this.#lastAdded = result.value.added[0];
        const all = [...this.refused, ...(result.ok ? result.value.refused : [result.error])];
        this.refused = [...new Map(all.map((failure) => [failure.message, failure])).values()];
      }
      this.adding = null;
      await this.open(this.preview?.name ?? null);
    }));
    return outcomes;
  }

  dismissRefused(): void {
    this.refused = [];
    this.changed();
  }

  async bytesOf(name: string): Promise<Result<Uint8Array>> {
    return this.notices.report(await this.agent.call((api) => api.readFile(name)));
  }

  remove(name: string): Promise<Result<void>> {
    return this.#change(
      name,
      null,
      this.agent.call((api) => api.removeFile(name)),
    );
  }

  rename(name: string, to: string): Promise<Result<void>> {
    return this.#change(
      name,
      to.normalize(),
      this.agent.call((api) => api.renameFile(name, to)),
    );
  }

  correct(name: string, corrections: FileCorrections): Promise<Result<void>> {
    return this.#change(
      name,
      name,
      this.agent.call((api) => api.correctFile(name, corrections)),
    );
  }

  undo(name: string): Promise<Result<void>> {
    return this.#change(
      name,
      name,
      this.agent.call((api) => api.undoOverwrite(name)),
    );
  }

  async #change(name: string, after: string | null, work: Promise<Result<void>>) {
    const result = this.notices.report(await work);
    if (result.ok && this.preview?.name === name) await this.open(after);
    return result;
  }
}
