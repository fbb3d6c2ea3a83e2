/** What the user must see of a call or an address, with nothing hidden in it. */
import type { PayloadOf } from '../../../workers/contracts/events.ts';
import type { ToolCall } from '../../../workers/contracts/tool-spec.ts';

/** Spells out the characters that take no room, or that turn the text after them around. */
export const spelledOut = (text: string) =>
  text.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`,
  );

/** As a browser reads it, so that neither a user name nor a look-alike letter passes for the host. */
export function partsOf(address: string): { before: string; host: string; after: string } {
  if (!URL.canParse(address)) return { before: '', host: spelledOut(address), after: '' };
  const { href, protocol, host } = new URL(address);
  const end = href.indexOf('/', `${protocol}//`.length);
  if (!host || end < 0) return { before: '', host: href, after: '' };
  return { before: href.slice(0, end - host.length), host, after: href.slice(end) };
}

/** The agent's tool that only carries a call of one of the bridge's own. */
export const CARRIER = 'bridge';

export function callIn({ tool, input, actor }: PayloadOf<'tool.called'>): {
  name: string;
  input: unknown;
} {
  const carried = (input ?? {}) as { tool?: unknown } & Partial<Pick<ToolCall, 'arguments'>>;
  return actor === 'bridge' && tool === CARRIER && typeof carried.tool === 'string'
    ? { name: carried.tool, input: carried.arguments ?? {} }
    : { name: tool, input };
}
