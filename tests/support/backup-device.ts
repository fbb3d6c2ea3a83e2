import { sha256 } from 'hash-wasm';
import { CorrectionStore } from '../../workers/agent/aams/corrections.ts';
import type { Database } from '../../workers/agent/aams/database.ts';
import { EntryStore } from '../../workers/agent/aams/entry-store.ts';
import { entryOf } from '../../workers/agent/aams/entry.ts';
import { EventLog } from '../../workers/agent/aams/event-log.ts';
import { Sessions } from '../../workers/agent/aams/sessions.ts';
import { Agent } from '../../workers/agent/agent.ts';
import { backupApi } from '../../workers/agent/backup-api.ts';
import { documentOf } from '../../workers/agent/backup/format/document.ts';
import type { Backup } from '../../workers/agent/backup/format/schema.ts';
import { SafetySnapshot } from '../../workers/agent/backup/snapshot.ts';
import { readState } from '../../workers/agent/backup/stored-state.ts';
import { memoryApi } from '../../workers/agent/memory-api.ts';
import type { ByteShelf, Note, Version } from '../../workers/agent/workspace/file-store.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import { answerFrom } from '../../workers/contracts/answer.ts';
import type { BackupApi } from '../../workers/contracts/backup-api.ts';
import type { BackupKey } from '../../workers/contracts/backup-key.ts';
import type { BackupForm, Changes, RestoreMode } from '../../workers/contracts/backup.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { unwrap } from '../../workers/contracts/failure.ts';
import type { MemoryApi } from '../../workers/contracts/memory-api.ts';
import type { MemoryEntry } from '../../workers/contracts/memory.ts';
import { scripted } from './scripted-model.ts';
import { freshDatabase, NO_SANDBOX } from './tasks.ts';

/** One browser profile: the real stores over a database in memory. Only OPFS is stood in for. */
export class Device {
  readonly bytes = new Map<string, Uint8Array>();
  readonly notes: Note[] = [];
  readonly log: EventLog;
  readonly entries: EntryStore;
  readonly sessions: Sessions;
  readonly corrections: CorrectionStore;
  readonly snapshot: SafetySnapshot;
  readonly api: BackupApi & MemoryApi;
  readonly shelf: ByteShelf = {
    read: async ({ sha256 }) => this.bytes.get(sha256) ?? Promise.reject(new Error('Not found.')),
    write: async (hash, bytes) => void this.bytes.set(hash, bytes),
    notes: async () => this.notes,
    writeNote: async (note) => void this.notes.push(note),
  };

  constructor(readonly database: Database = freshDatabase()) {
    this.log = new EventLog(database);
    this.entries = new EntryStore(database);
    this.sessions = new Sessions(database, this.log);
    this.corrections = new CorrectionStore(database);
    this.snapshot = new SafetySnapshot(database);
    const agent = new Agent({
      ...{ log: this.log, entries: this.entries, corrections: this.corrections },
      ...{ store: new MemoryStore(), sandbox: NO_SANDBOX },
      models: {
        modelFor: async () => scripted([]),
        hasPlanner: async () => false,
        restPlanner: async () => undefined,
      },
      exclusively: (work) => work().then(() => true),
    });
    const store = { withShelf: <T>(work: (shelf: ByteShelf) => Promise<T>) => work(this.shelf) };
    this.api = { ...memoryApi(agent, this), ...backupApi(agent, { ...this, store }) };
  }

  state() {
    return readState(this.database, true);
  }

  /** Every table as text, the snapshot's too. */
  async dump(): Promise<string> {
    return JSON.stringify(await Promise.all(this.database.tables.map((table) => table.toArray())));
  }

  /** Logs a task in the current session. */
  async say(text: string) {
    const [session, task] = [await this.log.currentSession(), crypto.randomUUID()];
    await this.log.append(session, task, {
      ...{ type: 'task.started', text, language: 'en', model: scripted([]).info },
      ...{ seed: 1, files: [], bridge: null },
    });
    const outcome = { status: 'done', answer: answerFrom({ text: 'Done.', basis: '' }) } as const;
    await this.log.append(session, task, { type: 'task.ended', outcome, artifacts: [] });
    return { session, task };
  }

  async tell(text: string): Promise<MemoryEntry> {
    const origin = { by: 'chat', ...(await this.say(`Remember that ${text}`)) } as const;
    return this.entries.add(entryOf({ kind: 'fact', text, origin }));
  }

  async requestsIn(session: string): Promise<string[]> {
    return payloadsOf(await this.log.read(session), 'task.started').map(({ text }) => text);
  }

  async put(name: string, content: string | Uint8Array, origin: Version['origin'] = 'user') {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    const version = { size: bytes.length, origin, sha256: await sha256(bytes) };
    this.bytes.set(version.sha256, bytes);
    const old = await this.database.files.get(name);
    if (old?.sha256 === version.sha256) return;
    const { size = 0, sha256: hash = '', corrections, earlier = [] } = old ?? {};
    const overwritten = old && {
      size,
      origin: old.origin,
      sha256: hash,
      ...(corrections && { corrections }),
    };
    await this.database.files.put({
      ...version,
      name,
      ...(overwritten && { earlier: [overwritten, ...earlier] }),
    });
  }

  /** Each file's versions, newest first. */
  async texts(): Promise<Record<string, string[]>> {
    const textOf = ({ sha256 }: Version) => new TextDecoder().decode(this.bytes.get(sha256));
    const files = await this.database.files.toArray();
    return Object.fromEntries(
      files.map((it) => [it.name, [it, ...(it.earlier ?? [])].map(textOf)]),
    );
  }

  async backUp(form: BackupForm = 'zip', key: BackupKey | null = null): Promise<File> {
    await this.log.currentSession();
    return new File([unwrap(await this.api.makeBackup(form, key)).blob], `backup.${form}`);
  }

  async restore(
    file: File,
    mode: RestoreMode = 'replace',
    passphrase: string | null = null,
  ): Promise<Changes> {
    const { ticket } = unwrap(await this.api.openBackup(file, passphrase));
    return unwrap(await this.api.restore(ticket, mode));
  }

  async mergeFrom(other: Device): Promise<Changes> {
    return this.restore(await other.backUp(), 'merge');
  }

  async clone(): Promise<Device> {
    const copy = new Device();
    await copy.restore(await this.backUp());
    return copy;
  }
}

/** A JSON backup with a change, and with the checksum that fits it. */
export async function rewritten(file: File, change: (backup: Backup) => unknown): Promise<File> {
  const backup = JSON.parse(await file.text()) as Backup;
  change(backup);
  return new File([await documentOf({ ...backup, checksum: undefined })], file.name);
}
