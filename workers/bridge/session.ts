import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { CallToolResultSchema, ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { abortable } from '../contracts/abort.ts';
import type { Paired } from '../contracts/bridge-client.ts';
import {
  BRIDGE_PATHS,
  PREVIEW_METHOD,
  type BridgeTool,
  type Preview,
  type Verdict,
} from '../contracts/bridge.ts';
import { Fault } from '../contracts/failure.ts';
import { BUILD } from '../contracts/handshake.ts';
import type { ToolCall } from '../contracts/tool-spec.ts';
import { lostInCall, noBridge, notABridge } from './faults.ts';
import { ANSWER_MS, bearer, sendMcp } from './http.ts';
import { noOutputCheck } from './no-eval.ts';
import { PreviewReply, toolOf, verdictOf } from './replies.ts';

/** The longest that a timer can wait. The SDK has no way to say "no limit". */
const NO_LIMIT_MS = 2 ** 31 - 1;
const PROMPTLY = { timeout: ANSWER_MS };
const SILENCES: number[] = [ErrorCode.ConnectionClosed, ErrorCode.RequestTimeout];

const isSilence = (thrown: unknown) => thrown instanceof McpError && SILENCES.includes(thrown.code);

/** One MCP session with the bridge. */
export class Session {
  readonly #client = new Client(
    { name: 'loupe', version: BUILD },
    { jsonSchemaValidator: noOutputCheck },
  );
  readonly #opened: Promise<void>;

  constructor(readonly paired: Paired) {
    const transport = new StreamableHTTPClientTransport(new URL(BRIDGE_PATHS.mcp, paired.url), {
      fetch: sendMcp,
      requestInit: { headers: bearer(paired.token) },
    });
    this.#opened = this.#client.connect(transport, PROMPTLY);
  }

  tools(): Promise<BridgeTool[]> {
    return this.#ask(async () => (await this.#client.listTools({}, PROMPTLY)).tools.map(toolOf));
  }

  preview(call: ToolCall): Promise<Preview> {
    const request = { method: PREVIEW_METHOD, params: { ...call } };
    return this.#ask(() => this.#client.request(request, PreviewReply, PROMPTLY));
  }

  async call(params: ToolCall, signal: AbortSignal): Promise<Verdict> {
    // Up to here nothing was sent, which a failure must not leave in doubt.
    await abortable(
      this.#ask(() => Promise.resolve()),
      signal,
    );
    try {
      const request = { method: 'tools/call', params: { ...params } };
      const options = { signal, timeout: NO_LIMIT_MS };
      return verdictOf(await this.#client.request(request, CallToolResultSchema, options));
    } catch (thrown) {
      signal.throwIfAborted();
      if (thrown instanceof Fault && thrown.code !== 'no-bridge') throw thrown;
      if (!(thrown instanceof McpError) || isSilence(thrown)) throw lostInCall();
      return { kind: 'error', message: thrown.message };
    }
  }

  /** The bridge stops a call whose caller hangs up, and keeps nothing else of a session. */
  close(): void {
    void this.#client.close();
  }

  async #ask<T>(request: () => Promise<T>): Promise<T> {
    try {
      await this.#opened;
      return await request();
    } catch (thrown) {
      if (thrown instanceof Fault) throw thrown;
      const { url } = this.paired;
      throw isSilence(thrown) ? noBridge(url) : notABridge(url, 'its reply makes no sense');
    }
  }
}
