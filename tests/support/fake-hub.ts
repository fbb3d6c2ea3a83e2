import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { withCors, type Handler } from './loopback.ts';

export type Files = Record<string, Uint8Array>;

export interface HubQuirks {
  revision?: string;
  /** Sends a file's bytes, from the offset that was asked for. */
  send?(name: string, bytes: Uint8Array, response: ServerResponse): unknown;
}

function treeEntry(path: string, bytes: Uint8Array): object {
  const oid = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
  const lfs = /\.(safetensors|bin)$/.test(path) && {
    lfs: { oid: createHash('sha256').update(bytes).digest('hex') },
  };
  return { path, size: bytes.length, oid, ...lfs };
}

/** Answers for any repository as huggingface.co does, with these files. */
export function fakeHub(files: Files, quirks: HubQuirks = {}): Handler {
  const sha = quirks.revision ?? 'a'.repeat(40);
  const tree = Object.entries(files).map(([path, bytes]) => treeEntry(path, bytes));
  return withCors((request, response) => {
    const path = request.url ?? '';
    if (path.endsWith('/revision/main')) return response.end(JSON.stringify({ sha }));
    if (path.endsWith(`/tree/${sha}`)) return response.end(JSON.stringify(tree));
    const name = path.endsWith('.wasm')
      ? 'library.wasm'
      : (path.split(`/resolve/${sha}/`)[1] ?? '');
    const from = Number(/\d+/.exec(request.headers.range ?? '')?.[0] ?? 0);
    const bytes = files[name]?.subarray(from);
    if (!bytes) return response.writeHead(404).end();
    response.statusCode = from > 0 ? 206 : 200;
    return quirks.send ? quirks.send(name, bytes, response) : response.end(bytes);
  });
}
