import { CorrectionStore } from '../../workers/agent/aams/corrections.ts';
import { EntryStore } from '../../workers/agent/aams/entry-store.ts';
import { EventLog } from '../../workers/agent/aams/event-log.ts';
import type { Embed } from '../../workers/agent/aams/meanings.ts';
import { Sessions } from '../../workers/agent/aams/sessions.ts';
import { Agent } from '../../workers/agent/agent.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import type { AgentUpdate } from '../../workers/contracts/agent-api.ts';
import type { MemoryKind } from '../../workers/contracts/memory.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import { scripted, type Line } from './scripted-model.ts';
import { freshDatabase, NO_SANDBOX } from './tasks.ts';

/** An agent on one database, whose model is scripted anew for each task. */
export async function rememberingAgent(embed?: Embed) {
  const database = freshDatabase();
  const log = new EventLog(database);
  const entries = new EntryStore(database, embed);
  const updates: AgentUpdate[] = [];
  let model = scripted([]);
  const agent = new Agent({
    ...{ log, entries, store: new MemoryStore(), sandbox: NO_SANDBOX },
    corrections: new CorrectionStore(database),
    models: {
      modelFor: async () => model,
      hasPlanner: async () => false,
      restPlanner: async () => undefined,
    },
    exclusively: (work) => work().then(() => true),
  });
  await agent.open((update) => updates.push(update));
  return {
    ...{ agent, database, log, entries, updates, sessions: new Sessions(database, log) },
    write: (text: string, kind: MemoryKind = 'fact', title = '') =>
      entries.write({ kind, title, text }),
    ask: async (text: string, ...lines: Line[]) => {
      model = scripted(lines);
      const request = {
        text,
        language: 'en',
        responder: 'guardian',
        seed: 1,
        tour: false,
      } as const;
      const prompts = () => model.requests.map(({ messages }) => messages.at(-1)?.content ?? '');
      return { ...reportOf(await agent.run(request)), prompts: prompts() };
    },
    stored: async () =>
      JSON.stringify(await Promise.all(database.tables.map((it) => it.toArray()))),
  };
}
