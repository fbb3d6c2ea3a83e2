/** MCP over Streamable HTTP. Each request stands alone, so a client carries on after a restart. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CallToolRequestSchema,
  CancelledNotificationSchema,
  isInitializeRequest,
  isJSONRPCRequest,
  ListToolsRequestSchema,
  type CallToolRequest,
  type CallToolResult,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { z } from 'zod';
import { BRIDGE_META, PREVIEW_METHOD } from '../../workers/contracts/bridge.ts';
import type { ResultMark, ToolMark, Verdict } from '../../workers/contracts/bridge.ts';
import type { Calls } from './calls.ts';
import { IDENTITY } from './identity.ts';

export const SESSION_HEADER = 'mcp-session-id';

/** A notice to cancel travels on its own connection, and may overtake its call. */
const MAX_EARLY_NOTICES = 100;

const PreviewRequestSchema = CallToolRequestSchema.extend({ method: z.literal(PREVIEW_METHOD) });

// Shared, or the SDK would set up ajv for every ping.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

function resultOf(verdict: Verdict): CallToolResult {
  const result = (text: string, mark: ResultMark): CallToolResult => ({
    content: [{ type: 'text', text }],
    isError: verdict.kind !== 'output',
    _meta: { [BRIDGE_META]: mark },
  });
  switch (verdict.kind) {
    case 'output':
      return result(verdict.text, {
        ...(verdict.cut && { cut: true }),
        ...(verdict.untrusted && { untrusted: true }),
      });
    case 'error':
      return result(verdict.message, {});
    case 'refused':
      return result(verdict.reason, { refused: true });
  }
}

export class McpEndpoint {
  private readonly cancellers = new Map<string, () => void>();
  private earlyNotices: string[] = [];

  constructor(private readonly calls: Calls) {}

  async answer(pairing: string, body: unknown, request: IncomingMessage, response: ServerResponse) {
    // The session holds no state. It only tells apart the request ids of tabs that share a token.
    if (isInitializeRequest(body)) response.setHeader(SESSION_HEADER, randomUUID());
    const session = request.headers[SESSION_HEADER];
    const keyOf = (id: unknown) => JSON.stringify([pairing, session, id]);

    const notice = CancelledNotificationSchema.safeParse(body).data;
    if (notice) this.cancel(keyOf(notice.params.requestId), session !== undefined);

    const server = this.serverFor(pairing);
    // Closing the server aborts the signal of its call.
    response.once('close', () => void server.close());
    if (isJSONRPCRequest(body) && body.method === 'tools/call') {
      const key = keyOf(body.id);
      // MCP wants no result for a cancelled call, and an empty stream is the way to give none.
      const cancel = () => {
        void server.close();
        if (response.headersSent) return;
        response.writeHead(200, { 'Content-Type': 'text/event-stream' }).end();
      };
      if (this.earlyNotices.includes(key)) return cancel();
      this.cancellers.set(key, cancel);
      response.once('close', () => this.cancellers.delete(key));
    }
    // With plain JSON for an answer, a client sees at once when the bridge dies within a call.
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    if (!request.socket.destroyed) await transport.handleRequest(request, response, body);
  }

  /** Without a session an id may come again, so only with one is a notice kept. */
  private cancel(key: string, hasSession: boolean): void {
    const cancel = this.cancellers.get(key);
    if (cancel) cancel();
    else if (hasSession) this.earlyNotices = [...this.earlyNotices, key].slice(-MAX_EARLY_NOTICES);
  }

  /** The low-level server, as the high-level one takes no JSON Schema and words its own refusals. */
  private serverFor(pairing: string): Server {
    const server = new Server(IDENTITY, { capabilities: { tools: {} }, jsonSchemaValidator });
    const callOf = ({ name, arguments: input = {} }: CallToolRequest['params']) => ({
      pairing,
      tool: name,
      arguments: input,
    });
    server.setRequestHandler(ListToolsRequestSchema, () => ({
      tools: this.calls.tools.map(({ name, description, inputSchema, source, digest }) => ({
        name,
        description,
        inputSchema,
        _meta: { [BRIDGE_META]: { source, digest } satisfies ToolMark },
      })),
    }));
    server.setRequestHandler(PreviewRequestSchema, ({ params }) =>
      this.calls.preview(callOf(params)),
    );
    server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) =>
      resultOf(await this.calls.call(callOf(params), signal)),
    );
    return server;
  }
}
