import type { Tool as McpTool } from '@modelcontextprotocol/sdk/types.js';
import { LINE_TOOL, type ToolMark } from '../../../workers/contracts/bridge.ts';

/** No command may take one of these names. */
export const OWN_TOOLS = {
  line: LINE_TOOL,
  list: 'list_folder',
  read: 'read_text_file',
  fetch: 'fetch_page',
} as const;

/** The bridge does not allow this. The message goes to the model, so it says what to do instead. */
export class Refusal extends Error {}

/** The reason with which a call's signal aborts when its time is up. */
export class Overtime extends Error {}

export type Input = Record<string, unknown>;

export interface Limits {
  seconds: number;
  outputBytes: number;
}

export interface Output {
  text: string;
  cut: boolean;
  untrusted?: true;
}

/** What a call would do. A preview shows it and a call performs it, so the two cannot differ. */
export interface Action {
  tool: string;
  effect: string;
  /** The caller aborts the signal after this long. */
  seconds: number;
  /** Throws the tool's error, or a `Refusal` for what only shows on the way, like a redirect. */
  perform(signal: AbortSignal): Promise<Output>;
}

export interface Tool extends ToolMark {
  name: string;
  description: string;
  inputSchema: McpTool['inputSchema'];
  /** Throws a `Refusal`, and has no effect. */
  check(input: Input): Action | Promise<Action>;
}

/** Text from a request, short enough to be repeated in a reason. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

/** The start of a text, never ending within a character. */
export function startOf(text: string, bytes: number): Output {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  return { text: text.slice(0, read), cut: read < text.length };
}
