import type { BridgeTool, Preview, Verdict } from '../../contracts/bridge.ts';
import type { ToolCall } from '../../contracts/tool-spec.ts';

/** The way to the workstation. It alone decides what may run; the model only asks. */
export interface Bridge {
  kind: 'simulated' | 'paired';
  tools: BridgeTool[];
  /** Whether the user lets that tool run without a question. */
  isTrusted(tool: string): Promise<boolean>;
  preview(call: ToolCall, signal: AbortSignal): Promise<Preview>;
  call(call: ToolCall, signal: AbortSignal): Promise<Verdict>;
}
