/** A thread unpacks each message in one go, so a long log travels to the page in several. */
import type { AgentUpdate } from '../contracts/agent-api.ts';
import type { LogEvent } from '../contracts/events.ts';
import type { TakePiece } from '../contracts/memory-api.ts';

const EVENTS_A_MESSAGE = 1000;

/** The pieces that go ahead, and the last, which goes with the message itself. */
function piecesOf(events: LogEvent[]): { ahead: LogEvent[][]; last: LogEvent[] } {
  const ahead: LogEvent[][] = [];
  for (let at = 0; at < events.length; at += EVENTS_A_MESSAGE)
    ahead.push(events.slice(at, at + EVENTS_A_MESSAGE));
  return { ahead, last: ahead.pop() ?? [] };
}

/** Hands over the pieces that go ahead, and gives the last. */
export async function sendAhead(events: LogEvent[], take: TakePiece): Promise<LogEvent[]> {
  const { ahead, last } = piecesOf(events);
  for (const piece of ahead) await take(piece);
  return last;
}

export const inPieces = (listener: (update: AgentUpdate) => void) => (update: AgentUpdate) => {
  if (update.kind !== 'session') return listener(update);
  const { ahead, last } = piecesOf(update.events);
  for (const events of ahead) listener({ kind: 'ahead', events });
  listener({ ...update, events: last });
};
