import { CorrectionStore } from '../../workers/agent/aams/corrections.ts';
import { EntryStore } from '../../workers/agent/aams/entry-store.ts';
import { EventLog } from '../../workers/agent/aams/event-log.ts';
import { Agent } from '../../workers/agent/agent.ts';
import { BridgeLine } from '../../workers/agent/bridge/bridge-line.ts';
import { controlApi } from '../../workers/agent/control-api.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import type { AgentUpdate, TaskRequest } from '../../workers/contracts/agent-api.ts';
import type { Model, Responder } from '../../workers/contracts/completion.ts';
import { meaningsOf } from '../../workers/contracts/grammar.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import { scripted } from './scripted-model.ts';
import { checkFitForBackup, freshDatabase, NO_SANDBOX, textIn } from './tasks.ts';

/** Where the question matches, the first of the replies that its grammar allows. */
export type Rule = [question: RegExp, ...replies: string[]];

/** Its replies follow from the question alone, so a task that is cut anywhere meets the same model. */
export function ruled(rules: Rule[], name = 'ruled'): Model {
  const base = scripted([]);
  return {
    ...base,
    info: { ...base.info, name },
    async complete(request, ...rest) {
      const { messages, grammar } = request;
      const question = messages.findLast(({ role }) => role === 'user')?.content ?? '';
      const replies = rules.flatMap(([pattern, ...all]) => (pattern.test(question) ? all : []));
      const text = replies.find((reply) => !grammar || meaningsOf(grammar, reply)) ?? '?';
      return { ...(await base.complete(request, ...rest)), text };
    },
  };
}

export function freshDisk() {
  return { database: freshDatabase(), store: new MemoryStore() };
}

/** An agent as one tab has it. Another on the same `disk` is the next tab. */
export async function planningAgent(
  rules: Rule[],
  files: Record<string, string> = {},
  { disk = freshDisk(), planner = null as Model | null, bridge = new BridgeLine() } = {},
) {
  const { database, store } = disk;
  const [log, entries] = [new EventLog(database), new EntryStore(database)];
  const models = { guardian: ruled(rules), rests: 0 };
  const updates: AgentUpdate[] = [];
  const agent = new Agent({
    ...{ log, entries, store, bridge, sandbox: NO_SANDBOX },
    corrections: new CorrectionStore(database),
    models: {
      modelFor: async (role: Responder) => (role === 'planner' && planner) || models.guardian,
      hasPlanner: async () => planner !== null,
      restPlanner: async () => void models.rests++,
    },
    exclusively: (work) => work().then(() => true),
  });
  const add = (name: string, text: string) =>
    agent.workspace.add(name, new TextEncoder().encode(text));
  for (const [name, text] of Object.entries(files)) await add(name, text);
  const hooks: { onUpdate: (update: AgentUpdate) => void } = { onUpdate: () => undefined };
  await agent.open((update) => {
    updates.push(update);
    hooks.onUpdate(update);
  });
  return {
    ...{ agent, log, entries, models, updates, hooks, add, disk },
    control: controlApi(agent, { log, entries }),
    read: (name: string) => textIn(agent.workspace, name),
    names: async () => (await agent.workspace.list()).map(({ name }) => name).sort(),
    ask: async (text: string, how: Partial<TaskRequest> = {}) => {
      const events = await agent.run({
        ...{ text, language: 'en', responder: 'guardian', seed: 1, tour: false },
        ...how,
      });
      checkFitForBackup(events);
      return reportOf(events);
    },
  };
}

export const SHOP = [
  'Day,Town,Item,Price',
  '2025-03-01,Ulm,Lamp,40',
  '2025-03-02,Kiel,Desk,200',
  '2025-03-09,Ulm,Chair,60',
  '2025-04-01,Kiel,Lamp,45',
].join('\n');

export const BY_TOWN = 'total: SELECT SUM([Price]) FROM t GROUP BY [Town]';

/** A guardian that gets the requests about the shop right. */
export const SHOP_RULES: Rule[] = [
  [
    /^Text: (?!thanks|I am)/i,
    'chart',
    'put',
    'save',
    'count',
    'add',
    'remember',
    'mail',
    'total',
    'Total',
    'how',
    'what',
  ],
  [/\bit\b|those/, 'it', 'those'],
  [/both/, 'all'],
  [/chart it/, 'chart', 'bar: SUM([Total Price]) BY [Town]'],
  [/mail/, 'chat'],
  [/Request: .*remember/, 'remember'],
  [/add 10/, 'calculate', '345 + 10%'],
  [/by town/i, BY_TOWN],
  [/count/, 'count: SELECT COUNT(*) FROM t'],
  [/rows for Ulm/, "show: SELECT * FROM t WHERE [Town] = 'Ulm'"],
  [/in Kiel/, 'in', "[Town] = 'Kiel'", "total: SELECT SUM([Price]) FROM t WHERE [Town] = 'Kiel'"],
  [/in Ulm/, 'What', "total: SELECT SUM([Price]) FROM t WHERE [Town] = 'Ulm'"],
  [/total/i, 'total: SELECT SUM([Price]) FROM t'],
  [/./, 'none', 'answer', 'query shop.csv', 'query may.csv', 'query the last result', 'it'],
];
