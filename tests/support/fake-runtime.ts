import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Message } from '../../workers/contracts/completion.ts';
import type { Handler } from './loopback.ts';

export interface ChatBody {
  model: string;
  messages: Message[];
  grammar?: string;
  response_format?: { json_schema: { schema: object } };
}

export type Behaviour = (response: ServerResponse, body: ChatBody) => unknown;

export const streamEvent = (choice: object) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`;

/** Streams each reply in turn, and then the last one for ever. */
export function saying(...replies: string[]): Behaviour {
  let turn = 0;
  return (response) => {
    const content = replies[Math.min(turn++, replies.length - 1)];
    response.setHeader('Content-Type', 'text/event-stream');
    response.write(streamEvent({ delta: { content } }));
    response.end(`${streamEvent({ delta: {}, finish_reason: 'stop' })}data: [DONE]\n\n`);
  };
}

/** A chat API with a model list and nothing else: no grammars, no tokenizer, no usage. */
export function fakeRuntime(behaviour: Behaviour, models = ['fake']): Handler {
  return async (request, response) => {
    if (request.url === '/v1/models')
      return response.end(JSON.stringify({ data: models.map((id) => ({ id })) }));
    if (request.url !== '/v1/chat/completions') return response.writeHead(404).end('not found');
    return behaviour(response, (await json(request)) as ChatBody);
  };
}

/** Puts a real llama-server behind such an API, which is how Ollama and LM Studio behave. */
export function schemaOnly(llamaServer: string): Behaviour {
  return async (response, body) => {
    const hangUp = new AbortController();
    response.on('close', () => hangUp.abort());
    const upstream = await fetch(`${llamaServer}/chat/completions`, {
      method: 'POST',
      body: JSON.stringify({ ...body, grammar: undefined, stream_options: undefined }),
      signal: hangUp.signal,
    });
    response.writeHead(upstream.status, { 'Content-Type': 'text/event-stream' });
    for await (const chunk of upstream.body as unknown as AsyncIterable<Uint8Array>)
      response.write(chunk);
    response.end();
  };
}
