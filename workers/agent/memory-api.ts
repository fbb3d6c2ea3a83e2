import { attempt } from '../contracts/failure.ts';
import type { MemoryApi } from '../contracts/memory-api.ts';
import { sendAhead } from './log-pieces.ts';
import type { EntryStore } from './aams/entry-store.ts';
import type { EventLog } from './aams/event-log.ts';
import { workpaperText } from './aams/markdown.ts';
import type { Sessions } from './aams/sessions.ts';
import type { Agent } from './agent.ts';
import type { SafetySnapshot } from './backup/snapshot.ts';

interface Stores {
  log: EventLog;
  entries: EntryStore;
  sessions: Sessions;
  snapshot: SafetySnapshot;
}

export function memoryApi(agent: Agent, { log, entries, sessions, snapshot }: Stores): MemoryApi {
  const changing = <T>(change: () => Promise<T>) => attempt(() => agent.change(change));
  return {
    findEntries: (query) => attempt(() => entries.find(query)),
    writeEntry: (wording, replaces) => changing(() => entries.write(wording, replaces)),
    pinEntry: (id, pinned) => changing(() => entries.pin(id, pinned)),
    reinstateEntry: (id) => changing(() => entries.reinstate(id)),
    forgetEntry: (id) => changing(() => entries.forget(id, (gone) => snapshot.forget(gone))),
    indexMeanings: () => attempt(() => entries.indexMeanings()),
    listSessions: (query) => attempt(() => sessions.list(query)),
    renameSession: (id, title) => changing(() => sessions.rename(id, title)),
    archiveSession: (id, isArchived) => changing(() => sessions.archive(id, isArchived)),
    continueSession: (id) => changing(() => sessions.continue(id)),
    newSession: () => changing(() => sessions.startOver()),
    showEarlier: () => attempt(() => agent.showEarlier()),
    readSession: (take) =>
      attempt(async () => {
        const events = await log.read(await log.currentSession());
        return take ? sendAhead(events, take) : events;
      }),
    workpaper: (session) => attempt(async () => workpaperText(await sessions.workpaper(session))),
    verifyLog: () => attempt(() => sessions.verify()),
  };
}
