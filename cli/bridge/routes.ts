import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { z } from 'zod';
import { BRIDGE_PATHS } from '../../workers/contracts/bridge.ts';
import { messageOf } from '../../workers/contracts/failure.ts';
import { admit, answerPreflight, originOf, readJson, Rejection } from './gate.ts';
import type { Log } from './log.ts';
import type { McpEndpoint } from './mcp.ts';
import type { Pairings } from './pairings.ts';

const PairRequest = z.object({ code: z.string() });

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}

export function routes(
  origins: string[],
  pairings: Pairings,
  mcp: McpEndpoint,
  log: Log,
): RequestListener {
  async function pair(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { data } = PairRequest.safeParse(await readJson(request));
    if (!data) throw new Rejection(400, 'Send {"code": "…"}.');
    const origin = originOf(request);
    const pairing = await pairings.redeem(data.code, origin);
    if (!pairing) {
      const advice = '"loupe bridge code --config FILE" gives a new one.';
      throw new Rejection(401, `The code is wrong, used or too old. ${advice}`);
    }
    log.record({ event: 'paired', pairing: pairing.id, origin });
    sendJson(response, 200, pairing);
  }

  async function pairingOf(request: IncomingMessage): Promise<string> {
    const [, token] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    if (!token) throw new Rejection(401, 'There is no token. Pair first.');
    const pairing = await pairings.holder(token, originOf(request));
    if (pairing) return pairing;
    throw new Rejection(401, "The token is unknown, revoked or another origin's. Pair again.");
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    admit(request, response, origins);
    const { method, url = '' } = request;
    const [path] = url.split('?');
    if (path !== BRIDGE_PATHS.mcp && path !== BRIDGE_PATHS.pair) {
      throw new Rejection(404, `This is Loupe's bridge. It speaks MCP at ${BRIDGE_PATHS.mcp}.`);
    }
    if (method === 'OPTIONS') return answerPreflight(response);
    if (path === BRIDGE_PATHS.pair && method === 'POST') return pair(request, response);

    const pairing = await pairingOf(request);
    if (path === BRIDGE_PATHS.mcp && method === 'POST') {
      return mcp.answer(pairing, await readJson(request), request, response);
    }
    if (path === BRIDGE_PATHS.pair && method === 'DELETE') {
      await pairings.revoke(pairing);
      log.record({ event: 'revoked', pairing });
      return void response.writeHead(204).end();
    }
    // Not for the log: every MCP client asks with GET for a stream, which is optional.
    response.setHeader('Allow', path === BRIDGE_PATHS.mcp ? 'POST' : 'POST, DELETE');
    sendJson(response, 405, { error: 'This method is not offered.' });
  }

  return (request, response) => {
    respond(request, response).catch((thrown: unknown) => {
      if (response.headersSent || request.socket.destroyed) return void response.destroy();
      const status = thrown instanceof Rejection ? thrown.status : 500;
      const reason = messageOf(thrown);
      log.record({ event: 'rejected', status, origin: originOf(request), reason });
      if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
      // The rest of the body is dropped, so that a client that is still sending gets the answer.
      request.resume();
      sendJson(response, status, { error: status === 500 ? 'The bridge failed.' : reason });
    });
  };
}
