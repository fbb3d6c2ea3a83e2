import { describe, expect, test } from 'vitest';
import { literal } from '../../workers/contracts/grammar.ts';
import { loopbackUrl } from '../../workers/contracts/loopback.ts';
import { testConnection } from '../../workers/inference/engines/connection-test.ts';
import { connectRuntime } from '../../workers/inference/engines/local-runtime.ts';
import {
  fakeRuntime,
  saying,
  streamEvent,
  type Behaviour,
  type ChatBody,
} from '../support/fake-runtime.ts';
import { listen, type Handler } from '../support/loopback.ts';

async function completeWith(behaviour: Behaviour) {
  const engine = await connectRuntime((await listen(fakeRuntime(behaviour))).url, '');
  const request = { messages: [], grammar: literal('yes'), maxTokens: 5, seed: 1 };
  return engine.complete(request, () => undefined, new AbortController().signal);
}

describe('an address', () => {
  test.for([
    ['http://127.0.0.1:8080/v1/', 'http://127.0.0.1:8080/v1'],
    ['localhost:11434/v1', 'http://localhost:11434/v1'],
    ['http://[::1]:1234/v1', 'http://localhost:1234/v1'],
  ] as const)('%s is loopback', ([given, clean]) => {
    expect(loopbackUrl(given)).toBe(clean);
  });

  test.for([
    'https://runtime.invalid/v1',
    'http://192.0.2.1/v1',
    'http://localhost.invalid/v1',
    'http://127.0.0.1@runtime.invalid/v1',
    'http://key:secret@127.0.0.1/v1',
    'ftp://127.0.0.1/',
    '',
  ])('%j is refused', (given) => {
    expect(() => loopbackUrl(given)).toThrow(/loopback|no address/);
  });
});

describe('a runtime that takes only a JSON Schema', () => {
  test('gets one in place of the grammar, and has its tokens estimated', async () => {
    const bodies: ChatBody[] = [];
    const completion = await completeWith(
      (response, body) => bodies.push(body) && saying('{"reply":"yes"}')(response, body),
    );
    expect(bodies[0]?.grammar).toBeUndefined();
    expect(bodies[0]?.response_format?.json_schema.schema).toMatchObject({
      properties: { reply: { enum: ['yes'] } },
    });
    expect(completion).toMatchObject({ text: 'yes', finish: 'stop', usage: { estimated: true } });
  });

  test('may answer without streaming, and in its own tool format', async () => {
    const message = {
      content: null,
      tool_calls: [{ function: { name: 'read', arguments: '{}' } }],
    };
    const usage = { prompt_tokens: 9, completion_tokens: 3 };
    expect(
      await completeWith((response) =>
        response.end(JSON.stringify({ choices: [{ message }], usage })),
      ),
    ).toMatchObject({
      text: '{"name":"read","arguments":"{}"}',
      usage: { promptTokens: 9, completionTokens: 3, estimated: false },
    });
  });
});

describe('the connection test names the cause', () => {
  const status =
    (code: number): Handler =>
    (_request, response) =>
      response.writeHead(code).end('no');
  const piece = streamEvent({ delta: { content: 'x' } });

  test.for<[string, Handler, string]>([
    ['a key is wanted', status(401), 'unauthorised'],
    ['the path is wrong', status(404), 'wrong-path'],
    ['the runtime fails', status(500), 'server-error'],
    ['a web page answers', (_request, response) => response.end('<html>'), 'bad-response'],
    ['no model is loaded', fakeRuntime(saying(''), []), 'no-runtime-model'],
    ['formats are ignored', fakeRuntime(saying('Once upon a time')), 'unconstrained'],
    ['it hangs up at once', fakeRuntime((response) => response.destroy()), 'connection-dropped'],
    [
      'it hangs up within the model list',
      (_request, response) => response.write('{', () => response.destroy()),
      'connection-dropped',
    ],
    ['the stream just ends', fakeRuntime((response) => response.end(piece)), 'connection-dropped'],
    [
      'the stream is broken',
      fakeRuntime((response) => response.end('data: {"choi\n\n')),
      'bad-response',
    ],
    [
      'the stream never ends',
      fakeRuntime((response) => response.write(piece.repeat(5000))),
      'bad-response',
    ],
    [
      'the stream holds an error',
      fakeRuntime((response) => response.end('data: {"error":"oom"}\n\n')),
      'server-error',
    ],
  ])('%s', async ([, handler, code]) => {
    await expect(testConnection((await listen(handler)).url, '')).rejects.toMatchObject({ code });
  });

  test('nothing listens', async () => {
    const server = await listen(status(200));
    await server.close();
    await expect(testConnection(server.url, '')).rejects.toMatchObject({ code: 'unreachable' });
  });

  test('the model is not among those listed', async () => {
    const { url } = await listen(fakeRuntime(saying(''), ['a', 'b']));
    await expect(testConnection(url, 'c')).rejects.toThrow('It has: a, b');
  });

  test('a redirect is not followed', async () => {
    const elsewhere = await listen(status(200));
    const { url } = await listen((_request, response) =>
      response.writeHead(307, { Location: elsewhere.url }).end(),
    );
    await expect(testConnection(url, '')).rejects.toThrow('redirects');
    expect(elsewhere.paths).toEqual([]);
  });
});
