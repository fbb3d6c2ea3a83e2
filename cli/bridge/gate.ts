/** What a request has to pass before it reaches a pairing or a tool. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { SESSION_HEADER } from './mcp.ts';
import { quoted } from './tools/tool.ts';

export const MAX_BODY_BYTES = 256_000;

export class Rejection extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const originOf = ({ headers }: IncomingMessage) => headers.origin ?? null;

/** Checks `Origin` and `Host`. An allowed page may read every answer, a rejection too. */
export function admit(request: IncomingMessage, response: ServerResponse, origins: string[]): void {
  response.setHeader('Vary', 'Origin');
  response.setHeader('Cache-Control', 'no-store');
  // A browser sends a request again, unasked, if a connection that it reuses drops before the answer.
  response.setHeader('Connection', 'close');
  const origin = originOf(request);
  if (origin !== null) {
    if (!origins.includes(origin)) {
      const advice = 'If it is your Loupe, add it to "origins" in the config, and start again.';
      throw new Rejection(403, `The origin ${quoted(origin)} is not allowed. ${advice}`);
    }
    response.setHeader('Access-Control-Allow-Origin', origin);
    response.setHeader('Access-Control-Expose-Headers', SESSION_HEADER);
  }
  // Another name for this address would be a foreign page, rebinding its DNS.
  const { host = '' } = request.headers;
  const [name, port = '80'] = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i.exec(host) ?? [];
  if (!name || Number(port) !== request.socket.localPort) {
    throw new Rejection(403, `The host ${quoted(host)} is not the bridge's.`);
  }
}

export function answerPreflight(response: ServerResponse): void {
  response.writeHead(204, {
    'Access-Control-Allow-Methods': 'GET, POST, DELETE',
    'Access-Control-Allow-Headers': `authorization, content-type, mcp-protocol-version, ${SESSION_HEADER}`,
    'Access-Control-Allow-Private-Network': 'true',
    'Access-Control-Max-Age': 600,
  });
  response.end();
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The socket has to outlive the loop, to carry the rejection.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new Rejection(413, 'The request is too large.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Rejection(400, 'The request is not JSON.');
  }
}
