import canonical from 'canonicalize';
import { sha256 } from 'hash-wasm';
import { EVENT_VERSION, type LogEvent, type Payload } from '../../contracts/events.ts';
import type { Database } from './database.ts';

/** Over canonical JSON (RFC 8785), so that the order of keys does not count. */
function hashOf(value: unknown): Promise<string> {
  return sha256(canonical(value) ?? '');
}

function envelopeHash(event: Omit<LogEvent, 'hash'>): Promise<string> {
  const { version, id, session, task, seq, time, previous, payloadHash } = event;
  return hashOf({ version, id, session, task, seq, time, previous, payloadHash });
}

/** The position of the first event that was altered, removed or moved; null if the chain holds. */
export async function firstBrokenLink(events: readonly LogEvent[]): Promise<number | null> {
  for (const [position, event] of events.entries()) {
    const holds =
      event.seq === position &&
      event.previous === (events[position - 1]?.hash ?? '') &&
      event.payloadHash === (await hashOf([event.salt, event.payload])) &&
      event.hash === (await envelopeHash(event));
    if (!holds) return position;
  }
  return null;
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

  last(session: string): Promise<LogEvent | undefined> {
    return this.#eventsOf(session).last();
  }

  async append(session: string, task: string, payload: Payload): Promise<LogEvent> {
    const head = await this.last(session);
    const salt = crypto.randomUUID();
    const envelope: Omit<LogEvent, 'hash'> = {
      version: EVENT_VERSION,
      id: crypto.randomUUID(),
      session,
      task,
      seq: head ? head.seq + 1 : 0,
      time: new Date().toISOString(),
      previous: head?.hash ?? '',
      salt,
      payloadHash: await hashOf([salt, payload]),
      payload,
    };
    const event = { ...envelope, hash: await envelopeHash(envelope) };
    await this.database.events.add(event);
    return event;
  }

  #eventsOf(session: string) {
    return this.database.events.where('[session+seq]').between([session, 0], [session, Infinity]);
  }
}
