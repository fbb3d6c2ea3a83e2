import type { Entry } from './events.ts';
import type { Failure } from './failure.ts';

/** A tool that Loupe knows by its description alone, as MCP servers and chat APIs give them. */
export interface ToolSpec {
  name: string;
  description?: string;
  parameters: ValueSpec;
}

/** The part of JSON Schema that a call is spelled by. A missing or unknown type means text. */
export interface ValueSpec {
  type?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  items?: ValueSpec;
  properties?: Record<string, ValueSpec>;
  required?: string[];
}

export interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
}

export interface Proposal {
  outcome:
    { kind: 'call'; call: ToolCall } | { kind: 'none' } | { kind: 'failed'; failure: Failure };
  events: Entry[];
}
