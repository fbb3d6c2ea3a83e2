/** HTTP to a runtime on loopback. Every way to fail becomes a fault with its cause and its fix. */
import { createParser } from 'eventsource-parser';
import { watchdog } from '../../contracts/abort.ts';
import { Fault } from '../../contracts/failure.ts';

/** A runtime may load its model on the first request, and says nothing meanwhile. */
const SILENCE_MS = 90_000;
const PROBE_MS = 10_000;
const MOST_REPLY_CHARACTERS = 4_000_000;

function excerpt(text: string): string {
  return text.replace(/\s+/g, ' ').trim().slice(0, 200);
}

export function notChatApi(url: string, body: string): Fault {
  return new Fault(
    'bad-response',
    `${url} sent broken JSON, or something other than the OpenAI chat API: "${excerpt(body)}". Check the port, and that the address ends in /v1.`,
  );
}

function dropped(url: string): Fault {
  return new Fault(
    'connection-dropped',
    `The runtime at ${url} dropped the connection. It may have crashed or run out of memory: see its log.`,
  );
}

function silent(url: string, ms: number): Fault {
  return new Fault(
    'timeout',
    `The runtime at ${url} sent nothing for ${ms / 1000} s. Restart it, or load a smaller model.`,
  );
}

async function httpFault(url: string, response: Response): Promise<Fault> {
  const said = `HTTP ${response.status} from ${url}: "${excerpt(await response.text().catch(() => ''))}".`;
  if (response.type === 'opaqueredirect' || (response.status >= 300 && response.status < 400)) {
    return new Fault(
      'wrong-path',
      `${url} redirects elsewhere, which Loupe does not follow. Give the final address.`,
    );
  }
  if (response.status === 401 || response.status === 403) {
    return new Fault(
      'unauthorised',
      `${said} Start the runtime without an API key, and allow this app's origin.`,
    );
  }
  if (response.status === 404 || response.status === 405) {
    return new Fault(
      'wrong-path',
      `${said} The address should end in /v1, and the runtime must have the model.`,
    );
  }
  return new Fault('server-error', `${said} The runtime's log should say why.`);
}

export class RuntimeClient {
  /** `base` ends in /v1. */
  constructor(readonly base: string) {}

  /** The body as JSON. Without `payload` it is a GET. */
  async json(url: string, payload?: object): Promise<unknown> {
    const deadline = watchdog(PROBE_MS, silent(url, PROBE_MS));
    try {
      const body = await (await this.#send(url, payload, deadline.signal)).text();
      return parseJson(url, body);
    } catch (thrown) {
      deadline.signal.throwIfAborted();
      throw thrown instanceof Fault ? thrown : dropped(url);
    } finally {
      deadline.dismiss();
    }
  }

  /**
   * Hands over each event of a stream, or the one object of a runtime that does not stream.
   * Resolves with whether the stream was marked as complete.
   */
  async stream(
    payload: object,
    onChunk: (chunk: unknown) => void,
    stop: AbortSignal,
  ): Promise<boolean> {
    const url = `${this.base}/chat/completions`;
    const silence = watchdog(SILENCE_MS, silent(url, SILENCE_MS));
    const hangUp = new AbortController();
    const signal = AbortSignal.any([stop, silence.signal, hangUp.signal]);
    let body = '';
    let events = 0;
    let isComplete = false;
    const parser = createParser({
      onEvent({ data }) {
        events++;
        silence.feed();
        if (data === '[DONE]') isComplete = true;
        else onChunk(parseJson(url, data));
      },
    });
    try {
      const response = await this.#send(url, payload, signal);
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
        body += part.value;
        if (body.length > MOST_REPLY_CHARACTERS) throw notChatApi(url, body);
        parser.feed(part.value);
      }
      parser.feed('\n\n');
      if (events === 0) onChunk(parseJson(url, body));
      return isComplete;
    } catch (thrown) {
      signal.throwIfAborted();
      throw thrown instanceof Fault ? thrown : dropped(url);
    } finally {
      silence.dismiss();
      hangUp.abort();
    }
  }

  async #send(url: string, payload: object | undefined, signal: AbortSignal): Promise<Response> {
    const post = payload && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(payload),
    };
    let response: Response;
    try {
      // A redirect could carry the prompt off this machine.
      response = await fetch(url, { ...post, signal, redirect: 'manual', credentials: 'omit' });
    } catch {
      signal.throwIfAborted();
      throw await this.#diagnose(url);
    }
    if (!response.ok) throw await httpFault(url, response);
    return response;
  }

  /** `fetch` fails alike for a closed port, a CORS refusal and a hang-up. Probes tell them apart. */
  async #diagnose(url: string): Promise<Fault> {
    const reaches = (init: RequestInit) =>
      fetch(`${this.base}/models`, { ...init, signal: AbortSignal.timeout(PROBE_MS) }).then(
        () => true,
        () => false,
      );
    if (await reaches({ redirect: 'manual' })) return dropped(url);
    if (await reaches({ mode: 'no-cors' })) {
      return new Fault(
        'cors',
        `The runtime at ${this.base} is running, but does not allow this app's origin. Ollama: set OLLAMA_ORIGINS. LM Studio: turn on CORS.`,
      );
    }
    return new Fault(
      'unreachable',
      `The connection to ${this.base} was refused or dropped. Start the runtime, and check the port. If it is running, the browser is in the way: allow local network access, and this app's origin in the runtime.`,
    );
  }
}

function parseJson(url: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw notChatApi(url, text);
  }
}
