/** Finds what a model meant in a reply that it dressed up, as runtimes without grammars allow. */
import { meaningsOf, type Grammar } from '../../contracts/grammar.ts';

/** Without the model's thoughts. Of an unclosed think tag only the tag goes: the call may follow. */
export function withoutThoughts(reply: string): string {
  return reply
    .replace(/^[^]*<\/think>/, '')
    .replace(/<\/?(?:think|tool_call)>/g, '\n')
    .trim();
}

/** In free text, what follows an unclosed think tag is thoughts, not the text. */
export function isStillThinking(reply: string): boolean {
  return /<think>(?![^]*<\/think>)/.test(reply);
}

/** The reply, then each of its lines and quoted parts, bare of fences, labels and full stops. */
function phrasesIn(reply: string): string[] {
  const text = withoutThoughts(reply);
  const lines = text.split('\n').map((line) => line.replace(/^```\w*|```$/g, '').trim());
  const quoted = [...text.matchAll(/`([^`\n]+)`/g)].map((match) => match[1] ?? '');
  return [text, ...lines, ...quoted].flatMap((phrase) => {
    const bare = phrase.replace(/^[\p{L} ]{1,30}:\s+/u, '').replace(/^["'*`]+|["'*`.;]+$/g, '');
    return [phrase, phrase.replace(/[.;]$/, ''), bare];
  });
}

/** The meanings of the first phrase that the grammar allows. Words within a sentence never count. */
export function findMeanings<M>(grammar: Grammar<M>, reply: string): M[] | null {
  for (const phrase of phrasesIn(reply)) {
    const meanings = phrase && meaningsOf(grammar, phrase);
    if (meanings) return meanings;
  }
  return null;
}

function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A tool call in one of the usual JSON shapes. Arguments that came as a string are unpacked. */
export function findJsonCall(reply: string): { tool: string; input: unknown } | 'broken' | null {
  const text = withoutThoughts(reply);
  const starts = [...text.matchAll(/\{\s*["']?\w/g)].map(({ index }) => index);
  const ends = [...text.matchAll(/\}/g)].map(({ index }) => index + 1);
  let isJson = false;
  for (const start of starts.slice(0, 20)) {
    const value = ends
      .filter((end) => end > start)
      .map((end) => jsonOrNull(text.slice(start, end)))
      .find(isRecord);
    if (!value) continue;
    // A whole object inside a broken one is an argument, not a call.
    isJson ||= start === starts[0];
    const tool = value['tool'] ?? value['name'] ?? value['action'];
    const input = value['input'] ?? value['arguments'] ?? value['parameters'] ?? value['args'];
    if (typeof tool !== 'string' || (start !== starts[0] && input === undefined)) continue;
    return {
      tool,
      input: typeof input === 'string' ? (jsonOrNull(input) ?? input) : (input ?? {}),
    };
  }
  return starts.length > 0 && !isJson ? 'broken' : null;
}
