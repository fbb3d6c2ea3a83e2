/** Between the page and the bridge worker, which alone talks to the bridge. */
import type { BridgeTool, Pairing, Preview, Verdict } from './bridge.ts';
import type { Result } from './failure.ts';
import type { ToolCall } from './tool-spec.ts';

export interface Paired extends Pairing {
  /** The bridge's origin. */
  url: string;
}

/** Each request names its pairing, so a worker that was restarted needs no setting up. */
export interface BridgeClientApi {
  pair(address: string, code: string): Promise<Result<Paired>>;
  revoke(paired: Paired): Promise<Result<void>>;
  /** Connects if need be. If the bridge is not there, the calls that wait on it fail too. */
  tools(paired: Paired): Promise<Result<BridgeTool[]>>;
  preview(paired: Paired, call: ToolCall): Promise<Result<Preview>>;
  call(paired: Paired, id: string, call: ToolCall): Promise<Result<Verdict>>;
  cancel(id: string): Promise<Result<void>>;
  /** Ends the connection, and with it the calls that run. */
  hangUp(): Promise<Result<void>>;
}
