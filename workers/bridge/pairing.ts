import * as z from 'zod/v4';
import type { Paired } from '../contracts/bridge-client.ts';
import { BRIDGE_PATHS, DEFAULT_BRIDGE_PORT } from '../contracts/bridge.ts';
import { Fault } from '../contracts/failure.ts';
import { loopbackUrl } from '../contracts/loopback.ts';
import { notABridge } from './faults.ts';
import { ANSWER_MS, bearer, denialIn, send } from './http.ts';

const Granted = z.object({ id: z.string(), token: z.string() });

/** Also takes the address with `/mcp`, as other MCP clients are given it. */
function originOf(address: string): string {
  try {
    return new URL(loopbackUrl(address)).origin;
  } catch {
    throw new Fault(
      'not-loopback',
      `Loupe talks only to a bridge on this machine. Use an address like http://127.0.0.1:${DEFAULT_BRIDGE_PORT}.`,
    );
  }
}

export async function pair(address: string, code: string): Promise<Paired> {
  const url = originOf(address);
  const response = await send(url + BRIDGE_PATHS.pair, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ code: code.trim() }),
    signal: AbortSignal.timeout(ANSWER_MS),
  });
  const body: unknown = await response.json().catch(() => null);
  const granted = Granted.safeParse(body);
  if (response.ok && granted.success) return { url, ...granted.data };
  const denial = denialIn(body);
  if (!denial || response.status === 404) throw notABridge(url, `HTTP ${response.status}`);
  throw new Fault(response.status === 401 ? 'wrong-code' : 'bridge-failed', denial);
}

export async function revoke({ url, token }: Paired): Promise<void> {
  const { ok, status } = await send(url + BRIDGE_PATHS.pair, {
    method: 'DELETE',
    headers: bearer(token),
    signal: AbortSignal.timeout(ANSWER_MS),
  });
  // 401: it was revoked already.
  if (!ok && status !== 401) throw notABridge(url, `HTTP ${status}`);
}
