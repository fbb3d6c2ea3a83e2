import { createHash } from 'node:crypto';
import { LoopbackHub, type FileRequest, type Files } from '../../bench/loopback-hub.ts';
import { listen, type Loopback } from './loopback.ts';

export type Send = (request: FileRequest) => unknown;

export const sha256Of = (bytes: Uint8Array = new Uint8Array()) =>
  createHash('sha256').update(bytes).digest('hex');

const faithfully: Send = ({ bytes, response }) => response.end(bytes);

/** Sends the file up to this byte, and then stays silent. */
export const stallingAt =
  (offset: number): Send =>
  (request) => {
    const { from, bytes, response } = request;
    if (from + bytes.length <= offset) return faithfully(request);
    return response.write(bytes.subarray(0, Math.max(offset - from, 0)));
  };

/** What hosts and proxies do to a file, and what the user must be told if they keep at it. */
export const MISHAPS: [name: string, send: Send, message: RegExp][] = [
  [
    'a dropped connection',
    ({ from, bytes, response }) =>
      response.write(bytes.subarray(0, Math.max(999 - from, 0)), () =>
        setTimeout(() => response.destroy(), 50),
      ),
    /keeps breaking|Could not reach/,
  ],
  [
    '429',
    ({ response }) => response.writeHead(429, { 'Retry-After': 1 }).end(),
    /too many requests/,
  ],
  ['503', ({ response }) => response.writeHead(503).end(), /HTTP 503: the host has trouble/],
  [
    'a short file',
    ({ bytes, response }) => response.end(bytes.subarray(0, -9)),
    /shorter than its host says/,
  ],
  [
    'a flipped byte',
    ({ bytes, response }) => response.end(bytes.with(-1, (bytes.at(-1) ?? 0) ^ 1)),
    /does not match its published hash/,
  ],
  [
    'a web page with status 200',
    ({ response }) => response.writeHead(200).end('<!doctype html><title>Sign in</title>'),
    /sent a web page instead of the file/,
  ],
];

/** A model host on loopback, for the length of the test. */
export class ModelHost extends LoopbackHub {
  private constructor(
    files: Files,
    readonly server: Loopback,
  ) {
    super(files);
  }

  static async serving(files: Files): Promise<ModelHost> {
    const server = await listen((request, response) => host.handle(request, response));
    const host: ModelHost = new ModelHost(files, server);
    return host;
  }

  get url(): string {
    return this.server.url;
  }

  /** Sends this file so, for a number of requests, and everything else as it is. */
  mistreat(name: string, send: Send, times = Infinity): void {
    this.send = (request) => (request.name === name && times-- > 0 ? send : faithfully)(request);
  }

  /** From now on it sends every file as it is, and `asked` starts anew. */
  recover(): void {
    this.send = faithfully;
    this.asked.length = 0;
  }

  get askedNames(): string[] {
    return [...new Set(this.asked.map(({ name }) => name))];
  }
}
