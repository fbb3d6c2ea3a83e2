/** An export of the webgpu-agent prototype, as holdings. Every id follows from the content, so a second import adds nothing. */
import { isPrototypeExport } from '#backup-validators';
import { answerFrom, type Language } from '../../contracts/answer.ts';
import type { ModelInfo } from '../../contracts/completion.ts';
import type { LogEvent, Outcome, Payload } from '../../contracts/events.ts';
import { MEMORY_KINDS, type MemoryEntry } from '../../contracts/memory.ts';
import { hashOf, uuidOf } from '../aams/canonical.ts';
import { entryOf } from '../aams/entry.ts';
import { eventAfter } from '../aams/event-log.ts';
import { batchesOf } from '../aams/groups.ts';
import { emptyHoldings, type Holdings } from '../aams/holdings.ts';
import { languageOf } from '../text/language.ts';
import type { PrototypeSession, PrototypeTask } from './format/prototype-schema.ts';
import { checkShape } from './format/refusals.ts';

const FROM = 'webgpu-agent';
const AUDIT_ROWS_A_TASK = 200;
const AUDIT_COLUMNS = ['id', 'time', 'actor', 'action', 'target', 'note'];

const MODEL: ModelInfo = {
  engine: 'gpu',
  library: 'webllm',
  name: FROM,
  contextWindow: { tokens: 0, estimated: true },
};

const WORDS = {
  en: {
    basis: `Imported from ${FROM}. Loupe has not checked it.`,
    done: 'Marked as done.',
    audit: 'Audit log',
    recorded: `What ${FROM} recorded:`,
  },
  de: {
    basis: `Aus ${FROM} importiert. Loupe hat nichts davon geprüft.`,
    done: 'Als erledigt markiert.',
    audit: 'Audit-Log',
    recorded: `Was ${FROM} aufgezeichnet hat:`,
  },
};

/** One task of the imported session. */
interface Turn {
  text: string;
  record: Record<string, unknown>;
  outcome: Outcome;
  began: number;
  ended: number;
}

const timeOf = (ms: number) => new Date(ms).toISOString();

/** From the root of the tree down. A parent that is its own ancestor ends the way. */
function pathTo(task: PrototypeTask, byId: Map<string, PrototypeTask>): string {
  const way = new Set([task]);
  for (const { parentId } of way) way.add(byId.get(parentId ?? '') ?? task);
  return [...way]
    .map(({ title }) => title)
    .reverse()
    .join(' › ');
}

function taskTurns({ tasks = [] }: PrototypeSession, language: Language): Turn[] {
  const { basis, done } = WORDS[language];
  const byId = new Map(tasks.map((task) => [task.id, task]));
  return tasks.map((task) => {
    const { detail, status, result, createdAt, updatedAt } = task;
    const message = `Not finished in ${FROM} (${status}).${result ? ` So far: ${result}` : ''}`;
    const outcome: Outcome =
      status === 'done'
        ? { status, answer: answerFrom({ text: result || done, basis, grounded: false }) }
        : { status: 'stopped', failure: { code: 'stopped', message } };
    const text = pathTo(task, byId) + (detail ? `\n${detail}` : '');
    return { text, outcome, record: task, began: createdAt, ended: updatedAt };
  });
}

function auditTurns({ auditLog = [], updatedAt }: PrototypeSession, language: Language): Turn[] {
  const { basis, audit, recorded } = WORDS[language];
  const all = auditLog.map(({ id, ts, actor, action, target, note }, at) => ({
    number: at + 1,
    cells: [id, timeOf(ts), actor, action, target ?? '', note ?? ''],
  }));
  return [...batchesOf(all, AUDIT_ROWS_A_TASK)].map((rows) => {
    const table = { file: audit, columns: AUDIT_COLUMNS, rows, total: rows.length };
    const body = { kind: 'rows', ...table } as const;
    const answer = answerFrom({ text: recorded, basis, body, grounded: false });
    const outcome = { status: 'done', answer } as const;
    return { text: audit, record: {}, outcome, began: updatedAt, ended: updatedAt };
  });
}

async function eventsOf(source: PrototypeSession, session: string): Promise<LogEvent[]> {
  const titles = [source, ...(source.tasks ?? [])].map(({ title }) => title);
  const language = languageOf(titles.join('. '), 'en');
  const turns = [...taskTurns(source, language), ...auditTurns(source, language)];
  // It is stored nowhere, so the salt of an erased event cannot be worked out without the export.
  const secret = await hashOf(source);
  const events: LogEvent[] = [];
  for (const { text, record, outcome, began, ended } of turns) {
    const derived = (purpose: string) => uuidOf(secret, purpose, events.length);
    const task = await derived('task');
    const append = async (ms: number, payload: Payload) => {
      const [id, salt, time] = [await derived('id'), await derived('salt'), timeOf(ms)];
      events.push(await eventAfter(events.at(-1), { id, session, task, time, salt, payload }));
    };
    await append(began, {
      type: 'task.started',
      text,
      language,
      model: MODEL,
      seed: 0,
      files: [],
      bridge: null,
      imported: { from: FROM, record },
    });
    await append(ended, { type: 'task.ended', outcome, artifacts: [] });
  }
  return events;
}

async function entriesOf(source: PrototypeSession): Promise<MemoryEntry[]> {
  const told = (source.memory ?? []).map(({ id, ts, kind, content, tags = [] }) => {
    const known = MEMORY_KINDS.find((it) => it === kind);
    const sorted = { kind: known ?? 'note', tags: known ? tags : [...tags, kind] };
    return { id, ...sorted, title: '', text: content, created: timeOf(ts) };
  });
  const known = (source.knowledge ?? []).map(({ id, title, content, updatedAt }) => {
    return { id, kind: 'knowledge' as const, title, text: content, created: timeOf(updatedAt) };
  });
  const entries = new Map<string, MemoryEntry>();
  for (const parts of [...told, ...known]) {
    const id = await uuidOf(FROM, source.id, parts.id, parts.kind, parts.title, parts.text);
    entries.set(id, entryOf({ ...parts, id, origin: { by: 'import', from: FROM } }));
  }
  return [...entries.values()];
}

export function looksLikePrototype({ session }: Record<string, unknown>): boolean {
  const lists = ['tasks', 'auditLog', 'memory', 'knowledge'];
  return session instanceof Object && lists.some((list) => list in session);
}

export async function fromPrototype(name: string, document: object) {
  const { session: source } = checkShape(name, document, isPrototypeExport);
  const id = await uuidOf(FROM, source.id);
  const changed = timeOf(source.updatedAt);
  const status = source.status === 'archived' ? 'archived' : 'closed';
  const holdings: Holdings = {
    ...emptyHoldings(),
    // The lowest number, so that it does not take the place of the current session.
    sessions: [
      { id, number: 0, started: timeOf(source.createdAt), title: source.title, status, changed },
    ],
    events: await eventsOf(source, id),
    entries: await entriesOf(source),
  };
  return { holdings, created: changed };
}
