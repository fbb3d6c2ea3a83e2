import type { Usage } from '../../../workers/contracts/completion.ts';
import type { LogEvent, Payload } from '../../../workers/contracts/events.ts';
import type { Plan } from '../../../workers/contracts/plan.ts';

export const AUDIT_ACTORS = ['user', 'model', 'agent', 'bridge'] as const;

export type AuditActor = (typeof AUDIT_ACTORS)[number];

export interface AuditRow {
  event: LogEvent;
  actor: AuditActor;
  /** A branch's copy of an event. It cost no tokens and no time. */
  isCopy: boolean;
  usage: Usage | null;
  ms: number | null;
  /** Its task's plan at the time. */
  plan: Plan | undefined;
}

/** `caller` is the actor of the last call: what the bridge returns is the bridge's. */
function actorOf(payload: Payload, caller: AuditActor): AuditActor {
  switch (payload.type) {
    case 'task.started':
    case 'task.resumed':
    case 'user.steered':
    case 'approval.answered':
    case 'erased':
      return 'user';
    case 'model.replied':
    case 'model.failed':
    case 'decision.made':
      return 'model';
    case 'plan.made':
      return payload.by === 'user' ? 'user' : payload.by === 'skill' ? 'agent' : 'model';
    case 'tool.called':
      return payload.actor;
    case 'tool.returned':
      return payload.result.kind === 'refused' ? payload.result.by : caller;
    default:
      return 'agent';
  }
}

function costOf(payload: Payload): Pick<AuditRow, 'usage' | 'ms'> {
  if (payload.type !== 'model.replied')
    return { usage: null, ms: payload.type === 'tool.returned' ? payload.ms : null };
  const { usage, timing } = payload.completion;
  return { usage, ms: timing.promptMs + timing.outputMs };
}

export function rowsOf(events: readonly LogEvent[]): AuditRow[] {
  let lastCopy = -1;
  let plan: Plan | undefined;
  let caller: AuditActor = 'agent';
  return events.map((event) => {
    const { payload, seq } = event;
    const isCopy = seq <= lastCopy;
    if (payload.type === 'task.started')
      [lastCopy, plan] = [seq + (payload.from?.events ?? 0), undefined];
    if (payload.type === 'plan.made') plan = payload.plan;
    if (payload.type === 'tool.called') caller = payload.actor;
    const cost = isCopy ? { usage: null, ms: null } : costOf(payload);
    return { event, isCopy, plan, actor: actorOf(payload, caller), ...cost };
  });
}

export function totalsOf(rows: readonly AuditRow[]) {
  const sum = (of: (row: AuditRow) => number | null | undefined) =>
    rows.reduce((total, row) => total + (of(row) ?? 0), 0);
  return {
    tokensIn: sum(({ usage }) => usage?.promptTokens),
    tokensOut: sum(({ usage }) => usage?.completionTokens),
    ms: sum(({ ms }) => ms),
    estimated: rows.some(({ usage }) => usage?.estimated),
  };
}
