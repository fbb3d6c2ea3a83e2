import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

export interface Loopback {
  /** Without a closing slash. */
  url: string;
  paths: string[];
  close(): Promise<void>;
}

/** A server on a free loopback port, for the length of the test. */
export async function listen(handler: Handler): Promise<Loopback> {
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url ?? '');
    Promise.resolve(handler(request, response)).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, paths, close };
}

export function withCors(handler: Handler): Handler {
  return (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', '*');
    return request.method === 'OPTIONS' ? response.end() : handler(request, response);
  };
}
