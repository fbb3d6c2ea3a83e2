/** A memory of any size, of tasks as long and as wordy as a table question's. */
import { entryOf } from '../workers/agent/aams/entry.ts';
import { eventAfter } from '../workers/agent/aams/event-log.ts';
import { emptyHoldings } from '../workers/agent/aams/holdings.ts';
import { documentOf } from '../workers/agent/backup/format/document.ts';
import { FORMAT, FORMAT_VERSION } from '../workers/agent/backup/format/layout.ts';
import { answerFrom } from '../workers/contracts/answer.ts';
import type { LogEvent, Payload } from '../workers/contracts/events.ts';

const START = Date.UTC(2026, 0);
const EVENTS_AN_ENTRY = 100;

function taskOf(number: number, morePasses: number): Payload[] {
  const text = `What is the total amount of order ${number}?`;
  const prompt = { tokens: 120, estimated: false };
  const table = 'sales.csv has the columns Order, Region, Product, Date and Amount. '.repeat(6);
  const call = { tool: 'read', input: { file: 'sales.csv' } };
  const cells = [String(number), 'North', '12.50'];
  const rows = { columns: ['Order', 'Region', 'Amount'], rows: [{ number, cells }], total: 1 };
  const evidence = { kind: 'rows', file: 'sales.csv', ...rows } as const;
  const answer = answerFrom({
    text: '12.50',
    value: 12.5,
    basis: 'Sum of Amount, from 1 row.',
    evidence,
  });
  const talk = (pass: number, decision: string, reply: string): Payload[] => [
    {
      type: 'model.asked',
      pass,
      decision,
      prompt,
      constrained: true,
      trimmed: 0,
      messages: [{ role: 'user', content: `${table}\nRequest: ${text}` }],
    },
    {
      type: 'model.replied',
      pass,
      completion: {
        text: reply,
        finish: 'stop',
        timing: { promptMs: 300, outputMs: 200 },
        usage: { promptTokens: 120, cachedTokens: 0, completionTokens: 8, estimated: false },
      },
    },
  ];
  const pass = 2 + morePasses;
  return [
    {
      type: 'task.started',
      text,
      language: 'en',
      seed: 1,
      files: ['sales.csv'],
      bridge: null,
      model: {
        engine: 'local',
        library: 'runtime',
        name: 'made up',
        contextWindow: { ...prompt, tokens: 4096 },
      },
    },
    ...Array.from({ length: pass - 1 }, (_, at): Payload[] => [
      ...talk(at + 1, 'goal', 'answer'),
      { type: 'decision.made', pass: at + 1, choice: { kind: 'goal', tool: null } },
    ]).flat(),
    ...talk(pass, 'route', 'read sales.csv'),
    { type: 'decision.made', pass, choice: { kind: 'call', ...call } },
    { type: 'tool.called', pass, ...call, actor: 'agent' },
    { type: 'tool.returned', pass, tool: call.tool, result: { kind: 'answer', answer }, ms: 3 },
    { type: 'task.ended', outcome: { status: 'done', answer }, artifacts: [] },
  ];
}

/** A JSON backup. A task has ten events, and three for each further pass; the counts should be whole tasks. */
export async function madeUpBackup(
  eventCount: number,
  eventsASession: number,
  morePasses = 0,
): Promise<Buffer> {
  const holdings = emptyHoldings();
  const { sessions, events, entries } = holdings;
  const now = () => new Date(START + events.length * 1000).toISOString();
  while (events.length < eventCount) {
    const session = crypto.randomUUID();
    const end = Math.min(events.length + eventsASession, eventCount);
    const status = end < eventCount ? 'closed' : 'open';
    sessions.push({ id: session, number: sessions.length + 1, started: now(), status });
    let head: LogEvent | undefined;
    while (events.length < end) {
      const task = crypto.randomUUID();
      for (const payload of taskOf(events.length, morePasses)) {
        const [id, salt] = [crypto.randomUUID(), crypto.randomUUID()];
        head = await eventAfter(head, { id, session, task, salt, payload, time: now() });
        events.push(head);
      }
    }
  }
  while (entries.length < eventCount / EVENTS_AN_ENTRY) {
    const text = `Shelf ${entries.length} holds the spare parts of that number.`;
    entries.push(entryOf({ kind: 'fact', text, origin: { by: 'user' } }));
  }
  const document = await documentOf({
    format: FORMAT,
    version: FORMAT_VERSION,
    created: now(),
    ...holdings,
  });
  return Buffer.from(await document.arrayBuffer());
}
