/**
 * The logs of two devices as one. A session's chains form a tree, and each way through it becomes a
 * session. At a fork the earlier event keeps the session's id, and the later one begins a branch that
 * is named after the way to it. The outcome so depends on the tree alone, and not on who merges when.
 */
import type { LogEvent } from '../../../contracts/events.ts';
import type { Session } from '../../../contracts/sessions.ts';
import { uuidOf } from '../../aams/canonical.ts';
import { isWhole } from '../../aams/event-log.ts';
import { groupedBy } from '../../aams/groups.ts';
import type { Holdings } from '../../aams/holdings.ts';
import { pacer } from '../../aams/pacer.ts';
import { idOf, isSame } from '../edits.ts';
import { compare, inLogOrder } from '../state.ts';
import { joinedBy, ranked } from './joins.ts';

type Log = Pick<Holdings, 'sessions' | 'events'>;

interface Chain {
  session: Session;
  /** The identities of its events. */
  way: string[];
}

/** The same wherever the event is filed, and whether or not it is erased. It sorts by time. */
export const identityOf = ({ time, seq, id, original, hash }: LogEvent) =>
  `${time} ${seq} ${original?.id ?? id} ${hash}`;

/** A branch has its own copies of the events before the fork, so that it reads like any session. */
function filedUnder(session: string, event: LogEvent): LogEvent {
  if (event.session === session) return event;
  const { original = { id: event.id, session: event.session }, ...rest } = event;
  if (original.session === session) return { ...rest, ...original };
  return { ...rest, id: `${original.id}@${session}`, session, original };
}

/** Twins differ only where one is damaged, and then the other mends it. */
async function eventsByIdentity(events: LogEvent[]): Promise<Map<string, LogEvent>> {
  const pace = pacer();
  const chosen = new Map<string, LogEvent>();
  for (const filed of events) {
    const event = filedUnder(filed.original?.session ?? filed.session, filed);
    const identity = identityOf(event);
    const twin = chosen.get(identity);
    await pace();
    if (twin && isSame(twin, event)) continue;
    const [first, second] = ranked(twin ?? event, event);
    const isSecondBetter = twin && !(await isWhole(first)) && (await isWhole(second));
    chosen.set(identity, isSecondBetter ? second : first);
  }
  return chosen;
}

/** The later change wins, but closing a session on one device does not undo naming it on the other. */
function joinSessions(a: Session, b: Session): Session {
  const rankOf = ({ changed = '', status, title }: Session) =>
    `${changed} ${status ?? ''} ${title === undefined ? '' : `:${title}`}`;
  const [later, earlier] = ranked(a, b, rankOf);
  return { ...earlier, ...later, number: Math.max(a.number, b.number) };
}

function chainsOf({ sessions, events }: Log): Chain[] {
  const byId = new Map(sessions.map((session) => [session.id, session]));
  return [...groupedBy(events, ({ session }) => session)].map(([id, some]) => ({
    session: byId.get(id) ?? { id, number: 0, started: some[0].time },
    way: some.map(identityOf),
  }));
}

/** How many events two ways have in common at their start. */
function shared(a: string[], b: string[]): number {
  const fork = a.findIndex((identity, at) => identity !== b[at]);
  return fork < 0 ? a.length : fork;
}

/** The chains that no other continues, earliest first. */
function leavesOf(chains: Chain[]): Chain[] {
  const sorted = chains.toSorted(({ way: a }, { way: b }) => {
    const fork = shared(a, b);
    return compare(a[fork] ?? '', b[fork] ?? '');
  });
  const leaves: Chain[] = [];
  for (const chain of sorted) {
    const last = leaves.at(-1);
    if (!last || shared(last.way, chain.way) < last.way.length) leaves.push(chain);
    else if (last.way.length < chain.way.length) Object.assign(last, chain);
    else last.session = joinSessions(last.session, chain.session);
  }
  return leaves;
}

export async function mergedLogs(a: Log, b: Log): Promise<Log> {
  const known = joinedBy([...a.sessions, ...b.sessions], idOf, joinSessions);
  const sessions = new Map(known.map((session) => [session.id, session]));
  const byIdentity = await eventsByIdentity([...a.events, ...b.events]);
  const events: LogEvent[][] = [];
  const chains = [...chainsOf(a), ...chainsOf(b)];
  for (const [root, family] of groupedBy(chains, ({ session }) => session.branchOf ?? session.id)) {
    let before: string[] | null = null;
    for (const { session, way } of leavesOf(family)) {
      const id: string = before ? await uuidOf(root, way.slice(0, shared(way, before) + 1)) : root;
      if (!sessions.has(id))
        sessions.set(id, { ...session, id, ...(before && { branchOf: root }) });
      const chain = way.flatMap((identity) => byIdentity.get(identity) ?? []);
      events.push(chain.map((event) => filedUnder(id, event)));
      before = way;
    }
  }
  return {
    sessions: [...sessions.values()].sort((x, y) => compare(x.id, y.id)),
    events: inLogOrder(events.flat()),
  };
}
