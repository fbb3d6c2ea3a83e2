import { EVENT_VERSION, type LogEvent, type Payload } from '../../contracts/events.ts';
import { hashOf } from './canonical.ts';
import type { Database } from './database.ts';
import { pacer } from './pacer.ts';

function envelopeHash(event: Omit<LogEvent, 'hash'>): Promise<string> {
  const { version, task, seq, time, previous, payloadHash } = event;
  const { id, session } = event.original ?? event;
  return hashOf({ version, id, session, task, seq, time, previous, payloadHash });
}

async function isPayloadWhole({ salt, payload, payloadHash }: LogEvent): Promise<boolean> {
  if (payload.type === 'erased') return salt === '' && Object.keys(payload).length === 1;
  return payloadHash === (await hashOf([salt, payload]));
}

/** Whether the event fits its own hashes. */
export async function isWhole(event: LogEvent): Promise<boolean> {
  return (await isPayloadWhole(event)) && event.hash === (await envelopeHash(event));
}

/** The position of the first event that was altered, removed or moved; null if the chain holds. */
export async function firstBrokenLink(events: readonly LogEvent[]): Promise<number | null> {
  const pace = pacer();
  for (const [position, event] of events.entries()) {
    const holds =
      event.seq === position &&
      event.previous === (events[position - 1]?.hash ?? '') &&
      (await isWhole(event));
    if (!holds) return position;
    await pace();
  }
  return null;
}

/** The event that follows `head`, or begins a session. */
export async function eventAfter(
  head: LogEvent | undefined,
  parts: Pick<LogEvent, 'id' | 'session' | 'task' | 'time' | 'salt' | 'payload'>,
): Promise<LogEvent> {
  const { id, session, task, time, salt, payload } = parts;
  const envelope: Omit<LogEvent, 'hash'> = {
    version: EVENT_VERSION,
    id,
    session,
    task,
    seq: head ? head.seq + 1 : 0,
    time,
    previous: head?.hash ?? '',
    salt,
    payloadHash: await hashOf([salt, payload]),
    payload,
  };
  return { ...envelope, hash: await envelopeHash(envelope) };
}

/** Append-only. Callers append one at a time; the unique index refuses a second writer's fork. */
export class EventLog {
  constructor(private readonly database: Database) {}

  currentSession(): Promise<string> {
    const { sessions } = this.database;
    return this.database.transaction('rw', sessions, async () => {
      return (await sessions.orderBy('number').last())?.id ?? this.startSession();
    });
  }

  async startSession(): Promise<string> {
    const { sessions } = this.database;
    const number = ((await sessions.orderBy('number').last())?.number ?? 0) + 1;
    return sessions.add({ id: crypto.randomUUID(), number, started: new Date().toISOString() });
  }

  read(session: string): Promise<LogEvent[]> {
    return this.#eventsOf(session).toArray();
  }

  /** The last tasks, whole: those that begin within about `count` events of the end, and at least one. */
  async tail(session: string, count: number): Promise<LogEvent[]> {
    const last = await this.last(session);
    if (!last) return [];
    const events = await this.#eventsOf(session, last.seq - count + 1).toArray();
    if (count > last.seq) return events;
    const start = events.findIndex(({ payload }) => payload.type === 'task.started');
    return start < 0 ? this.tail(session, count * 4) : events.slice(start);
  }

  async firstRequest(session: string): Promise<string | undefined> {
    const starts = this.#eventsOf(session).filter(({ payload }) => payload.type === 'task.started');
    const { payload } = (await starts.first()) ?? {};
    return payload?.type === 'task.started' ? payload.text : undefined;
  }

  last(session: string): Promise<LogEvent | undefined> {
    return this.#eventsOf(session).last();
  }

  /** A caller that knows the session's last event gives it as `head`, and saves a read. */
  async append(
    session: string,
    task: string,
    payload: Payload,
    head?: LogEvent,
  ): Promise<LogEvent> {
    const event = await eventAfter(head ?? (await this.last(session)), {
      session,
      task,
      payload,
      time: new Date().toISOString(),
      id: crypto.randomUUID(),
      salt: crypto.randomUUID(),
    });
    await this.database.events.add(event);
    return event;
  }

  #eventsOf(session: string, from = 0) {
    return this.database.events
      .where('[session+seq]')
      .between([session, from], [session, Infinity]);
  }
}
