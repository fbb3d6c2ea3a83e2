import { isBackup } from '#backup-validators';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { Database } from '../../workers/agent/aams/database.ts';
import { EventLog } from '../../workers/agent/aams/event-log.ts';
import { emptyHoldings } from '../../workers/agent/aams/holdings.ts';
import { passingMemory } from '../../workers/agent/aams/recall.ts';
import type { Surroundings } from '../../workers/agent/agent.ts';
import { FORMAT, FORMAT_VERSION } from '../../workers/agent/backup/format/layout.ts';
import { checkShape } from '../../workers/agent/backup/format/refusals.ts';
import { LIMITS } from '../../workers/agent/loop/limits.ts';
import { runTask } from '../../workers/agent/loop/run-task.ts';
import type { Task } from '../../workers/agent/loop/task.ts';
import { languageOf } from '../../workers/agent/text/language.ts';
import { Workspace } from '../../workers/agent/workspace/workspace.ts';
import type { Model } from '../../workers/contracts/completion.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import { reportOf, type Report } from '../../workers/contracts/report.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';

/** The sandbox needs a browser. */
export const NO_SANDBOX: Surroundings['sandbox'] = {
  run: async () => ({ kind: 'failed', message: 'There is no sandbox here.' }),
  recognise: async () => ({
    ok: false,
    error: { code: 'no-pack', message: 'The pack is missing.' },
  }),
};

export function freshDatabase(): Database {
  return new Database({ indexedDB: new IDBFactory(), IDBKeyRange });
}

/** With no files, it holds the sample project. */
export async function workspaceWith(
  files: Record<string, string> = {},
  store = new MemoryStore(),
): Promise<Workspace> {
  const workspace = new Workspace(store, NO_SANDBOX);
  for (const [name, text] of Object.entries(files)) {
    await workspace.add(name, new TextEncoder().encode(text));
  }
  return workspace;
}

export const textIn = async (workspace: Workspace, name: string) =>
  new TextDecoder().decode(await workspace.bytes(name));

/** A backup would set apart an event that does not fit its schema, so every task here is held to it. */
export function checkFitForBackup(events: LogEvent[]): void {
  const head = { format: FORMAT, version: FORMAT_VERSION, created: new Date().toISOString() };
  checkShape(
    'The log',
    { ...head, ...emptyHoldings(), events, checksum: '0'.repeat(64) },
    isBackup,
  );
}

/** Runs a task through the real loop and a real log. */
export async function perform(
  text: string,
  model: Model,
  more: Partial<Task> = {},
): Promise<Report> {
  const log = new EventLog(freshDatabase());
  const events: LogEvent[] = [];
  await runTask({
    text,
    language: languageOf(text, 'en'),
    seed: 1,
    modelFor: async () => model,
    hasPlanner: false,
    workspace: await workspaceWith(),
    bridge: null,
    runProgram: NO_SANDBOX.run,
    corrections: new Map(),
    memory: passingMemory(),
    earlier: [],
    limits: LIMITS,
    signal: new AbortController().signal,
    events,
    record: async (payload) => void events.push(await log.append('session', 'task', payload)),
    consent: async () => false,
    showDraft: () => undefined,
    beforeStep: async () => undefined,
    ...more,
  });
  checkFitForBackup(events);
  return reportOf(events);
}
