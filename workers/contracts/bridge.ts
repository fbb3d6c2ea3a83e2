/** The bridge: what crosses loopback beside plain MCP, and what the page lends the agent of it. */
import type { Result } from './failure.ts';
import type { ToolCall, ToolSpec } from './tool-spec.ts';

export const DEFAULT_BRIDGE_PORT = 4852;

export const BRIDGE_PATHS = {
  /** MCP over Streamable HTTP. It wants `Authorization: Bearer TOKEN`. */
  mcp: '/mcp',
  /** POST `{code}` gives a `Pairing`. DELETE, with the token, revokes it. Errors are `{error}`. */
  pair: '/pair',
} as const;

export interface Pairing {
  id: string;
  token: string;
}

/** The key in `_meta`: on a tool it holds a `ToolMark`, on a call's result a `ResultMark`. */
export const BRIDGE_META = 'loupe/bridge';

export interface ToolMark {
  /** `line` is the one tool that takes a command as the user typed it. */
  source: 'line' | 'command' | 'folder' | 'web' | 'server';
  /** Changes with what the tool does, so that a standing approval lapses. */
  digest?: string;
}

export interface ResultMark {
  /** The bridge did not allow the call, and the text says why. An error without this is the tool's. */
  refused?: true;
  /** The text is only the start of what there was. */
  cut?: true;
  /** The text is a web page's. */
  untrusted?: true;
}

/** Takes `{command}`, and runs the command on the allowlist that the line spells. */
export const LINE_TOOL = 'run';

/** Takes the parameters of `tools/call`, does nothing, and gives a `Preview`. */
export const PREVIEW_METHOD = 'loupe/preview';

type Refusal = { kind: 'refused'; reason: string };

export type Preview =
  | {
      kind: 'allowed';
      /** The tool that would run. For a line, that is the command which it spells. */
      tool: string;
      /** What would happen: the program with its arguments and folder, the path, or the address. */
      effect: string;
    }
  | Refusal;

export type Verdict =
  | { kind: 'output'; text: string; cut: boolean; untrusted: boolean }
  | { kind: 'error'; message: string }
  | Refusal;

export interface BridgeTool extends ToolSpec, ToolMark {}

/** A bridge that cannot be reached, or dies within a call, is a failed `Result`. */
export interface BridgeAccess {
  /** Null while no bridge is connected. */
  tools(): Promise<Result<BridgeTool[] | null>>;
  /** Whether the user lets that tool run without a question. Never so for a `web` tool. */
  isTrusted(tool: string): Promise<Result<boolean>>;
  preview(call: ToolCall): Promise<Result<Preview>>;
  /** Never sent twice, whatever happens to the connection. */
  call(id: string, call: ToolCall): Promise<Result<Verdict>>;
  cancel(id: string): Promise<void>;
}
