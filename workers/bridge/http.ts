import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js';
import { createParser } from 'eventsource-parser';
import * as z from 'zod/v4';
import { Fault } from '../contracts/failure.ts';
import { noBridge, notABridge, revoked } from './faults.ts';

/** For all but a call, which the bridge itself limits. */
export const ANSWER_MS = 10_000;

export const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

/** The one way out of this thread. */
export async function send(url: string | URL, init: RequestInit): Promise<Response> {
  const { origin } = new URL(url);
  // A redirect could carry the token, or a call's arguments, to another program.
  const response = await fetch(url, { ...init, redirect: 'manual', credentials: 'omit' }).catch(
    () => Promise.reject(noBridge(origin)),
  );
  if (response.type === 'opaqueredirect') throw notABridge(origin, 'it redirects');
  return response;
}

const Denial = z.object({ error: z.string() });

/** The bridge's own words for a request that it turned down. */
export const denialIn = (body: unknown) => Denial.safeParse(body).data?.error;

function messagesIn(stream: string): object[] {
  const messages: object[] = [];
  createParser({ onEvent: ({ data }) => data && messages.push(JSON.parse(data) as object) }).feed(
    stream,
  );
  return messages;
}

/**
 * The SDK's `fetch`. Left alone, the SDK waits for ever on a stream that ends without its answer.
 * So a stream is read here, and handed over whole or as a failure.
 */
export const sendMcp: FetchLike = async (url, init = {}) => {
  // A standing stream would take one of the six connections that all tabs share, and carry nothing.
  if (init.method === 'GET') return new Response(null, { status: 405 });
  const { origin } = new URL(url);
  const response = await send(url, init);
  if (response.status === 401) throw revoked();
  if (!response.ok) {
    const denial = denialIn(await response.json().catch(() => null));
    throw denial
      ? new Fault('bridge-failed', denial)
      : notABridge(origin, `HTTP ${response.status}`);
  }
  if (!response.headers.get('Content-Type')?.startsWith('text/event-stream')) return response;
  const messages = messagesIn(await response.text().catch(() => ''));
  if (!messages.some((message) => 'result' in message || 'error' in message)) {
    throw noBridge(origin);
  }
  const headers = new Headers(response.headers);
  headers.set('Content-Type', 'application/json');
  return new Response(JSON.stringify(messages), { headers });
};
