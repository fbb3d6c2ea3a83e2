import type { Language } from '../../contracts/answer.ts';
import type { Model, OnDraft } from '../../contracts/completion.ts';
import type { LogEvent, Payload } from '../../contracts/events.ts';
import type { Bridge } from '../bridge/bridge.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Limits } from './limits.ts';

/** Everything that the loop works with. It knows no thread, view or database. */
export interface Task {
  text: string;
  language: Language;
  seed: number;
  model: Model;
  workspace: Workspace;
  bridge: Bridge | null;
  limits: Limits;
  signal: AbortSignal;
  /** The task's events so far. */
  events: readonly LogEvent[];
  /** Resolves once the event is stored, and is in `events`. */
  record(payload: Payload): Promise<void>;
  showDraft: OnDraft;
  /** Awaited before each model call and tool call, so that the user can go step by step. */
  beforeStep(): Promise<void>;
}
