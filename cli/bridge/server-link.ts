/** The life of one local MCP server: started when it is needed, and again after it died. */
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolResultSchema,
  ListToolsResultSchema,
  type CallToolResult,
  type Tool as McpTool,
} from '@modelcontextprotocol/sdk/types.js';
import { abortable } from '../../workers/contracts/abort.ts';
import { messageOf } from '../../workers/contracts/failure.ts';
import type { LocalServer } from './config.ts';
import { IDENTITY } from './identity.ts';
import { ProcessGroup } from './process-group.ts';
import { tailOf } from './program-run.ts';
import { Overtime, type Input } from './tools/tool.ts';

/** The bridge keeps the time itself, so the SDK's limit is put out of reach. */
const UNTIMED = { timeout: 2 ** 31 - 1 };

async function allTools(client: Client): Promise<McpTool[]> {
  const tools: McpTool[] = [];
  let cursor: string | undefined;
  do {
    const request = { method: 'tools/list', params: { cursor } };
    const page = await client.request(request, ListToolsResultSchema, UNTIMED);
    tools.push(...page.tools);
    cursor = page.nextCursor;
  } while (cursor !== undefined);
  return tools;
}

class ServerProcess {
  readonly client = new Client(IDENTITY);
  /** Resolves once the server has answered. */
  readonly tools: Promise<McpTool[]>;
  /** Why it is of no more use. */
  private cause: string | undefined;
  private readonly group: ProcessGroup;
  private readonly stderr: () => string;

  constructor(private readonly server: LocalServer) {
    this.group = new ProcessGroup(server.launch, server.words);
    this.stderr = tailOf(this.group.child.stderr);
    void this.group.ended.then((how) => this.stop(how ?? 'ended'));
    // The transport gives up on a message that is too large.
    this.client.onclose = () => void this.stop('sent more than the bridge takes');
    this.tools = this.greet();
  }

  get isAlive(): boolean {
    return this.cause === undefined;
  }

  async stop(cause: string): Promise<void> {
    this.cause ??= cause;
    await this.group.stop();
    await this.client.close();
  }

  failure(thrown: unknown): Error {
    const cause = this.cause ?? `failed: ${messageOf(thrown).slice(0, 1000)}`;
    const lastWords = this.isAlive ? '' : this.stderr();
    return new Error(`The server ${this.server.name} ${cause}.\n${lastWords}`.trim());
  }

  private async greet(): Promise<McpTool[]> {
    const { startSeconds } = this.server;
    const giveUp = () => void this.stop(`did not answer within ${startSeconds} s of its start`);
    const timer = setTimeout(giveUp, startSeconds * 1000);
    try {
      // The SDK's client transport spawns for itself, and could not stop the server's children.
      // This one speaks the same framing over any two streams.
      const { stdout, stdin } = this.group.child;
      await this.client.connect(new StdioServerTransport(stdout, stdin), UNTIMED);
      return await allTools(this.client);
    } catch (thrown) {
      await this.stop(`failed to start: ${messageOf(thrown)}`);
      throw this.failure(thrown);
    } finally {
      clearTimeout(timer);
    }
  }
}

export class ServerLink {
  private current: ServerProcess | undefined;

  constructor(readonly server: LocalServer) {}

  tools(): Promise<McpTool[]> {
    return this.running().tools;
  }

  async call(name: string, input: Input, signal: AbortSignal): Promise<CallToolResult> {
    const running = this.running();
    await abortable(running.tools, signal);
    try {
      const request = { method: 'tools/call', params: { name, arguments: input } };
      return await running.client.request(request, CallToolResultSchema, { ...UNTIMED, signal });
    } catch (thrown) {
      // A server that hangs would not heed the SDK's notice to cancel.
      if (signal.reason instanceof Overtime) await running.stop('was stopped, as a call hung');
      signal.throwIfAborted();
      throw running.failure(thrown);
    }
  }

  async close(): Promise<void> {
    await this.current?.stop('was stopped with the bridge');
  }

  private running(): ServerProcess {
    if (!this.current?.isAlive) this.current = new ServerProcess(this.server);
    return this.current;
  }
}
