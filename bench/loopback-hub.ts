/** A stand-in for the hub and for GitHub, for measurements and tests. */
import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import parseRange from 'range-parser';
import { CATALOGUE } from '../workers/inference/catalogue.ts';

export type Files = Record<string, Uint8Array>;

export interface FileRequest {
  name: string;
  from: number;
  /** What was asked for, from `from` on. */
  bytes: Uint8Array;
  response: ServerResponse;
}

const LIBRARY = 'library.wasm';
const CHUNK_BYTES = 256 * 1024;

function digest(kind: 'sha1' | 'sha256', bytes: Uint8Array): string {
  const hash = createHash(kind).update(kind === 'sha1' ? `blob ${bytes.length}\0` : '');
  for (let at = 0; at < bytes.length; at += 2 ** 30) hash.update(bytes.subarray(at, at + 2 ** 30));
  return hash.digest('hex');
}

function treeEntry(path: string, bytes: Uint8Array) {
  const lfs = /\.(safetensors|bin|gguf)$/.test(path) && { lfs: { oid: digest('sha256', bytes) } };
  return { path, size: bytes.length, oid: lfs ? '' : digest('sha1', bytes), ...lfs };
}

/** Sends at a steady rate. Time in which the reader takes nothing is lost, as on a real line. */
export async function sendSlowly({ bytes, response }: FileRequest, bytesPerSecond: number) {
  const chunkMs = (CHUNK_BYTES / bytesPerSecond) * 1000;
  let due = performance.now();
  for (let at = 0; at < bytes.length && !response.destroyed; at += CHUNK_BYTES) {
    await new Promise((resolve) => response.write(bytes.subarray(at, at + CHUNK_BYTES), resolve));
    due = Math.max(due + chunkMs, performance.now() - chunkMs);
    await sleep(Math.max(due - performance.now(), 0));
  }
  response.end();
}

/** Every repository has the same files, and `library.wasm` is every compiled library. */
export class LoopbackHub {
  readonly asked: { name: string; from: number; length: number }[] = [];
  /** Sends a file. The status is already set. */
  send: (request: FileRequest) => unknown = ({ bytes, response }) => response.end(bytes);
  readonly #commits: { sha: string; files: Files; tree: ReturnType<typeof treeEntry>[] }[] = [];

  constructor(files: Files) {
    this.publish(files);
  }

  /** Makes these the newest files, and returns the commit. */
  publish(files: Files): string {
    const sha = (this.#commits.length + 10).toString(16).repeat(40);
    const tree = Object.entries(files).map(([path, bytes]) => treeEntry(path, bytes));
    this.#commits.unshift({ sha, files, tree });
    return sha;
  }

  readonly handle = (request: IncomingMessage, response: ServerResponse): unknown => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', '*');
    response.setHeader('Access-Control-Expose-Headers', '*');
    if (request.method === 'OPTIONS') return response.end();
    const path = request.url ?? '';
    const commit = this.#commits.find(({ sha }) => path.includes(sha)) ?? this.#commits[0];
    const sendJson = (value: unknown) => response.end(JSON.stringify(value));
    if (path.includes('/revision/')) return sendJson({ sha: commit?.sha });
    if (path.includes('/tree/')) return sendJson(commit?.tree);
    if (path.includes('/contents/')) {
      const { size, oid: sha } = commit?.tree.find((entry) => entry.path === LIBRARY) ?? {};
      const names = CATALOGUE.flatMap(({ source }) =>
        source.kind === 'mlc' ? source.library : [],
      );
      return sendJson(names.map((name) => ({ name, size, sha })));
    }

    const name = path.endsWith('.wasm') ? LIBRARY : (path.split('/').at(-1) ?? '');
    const file = commit?.files[name];
    if (!file) return response.writeHead(404).end();
    const ranges = parseRange(file.length, request.headers.range ?? '');
    const range = typeof ranges === 'number' ? undefined : ranges[0];
    const from = range?.start ?? 0;
    const bytes = file.subarray(from, range && range.end + 1);
    this.asked.push({ name, from, length: bytes.length });
    if (range) response.setHeader('Content-Range', `bytes ${from}-${range.end}/${file.length}`);
    response.statusCode = range ? 206 : 200;
    return this.send({ name, from, bytes, response });
  };
}
