/** What the bridge says in MCP, in the terms of the contract. */
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod/v4';
import { BRIDGE_META, type BridgeTool, type Preview, type Verdict } from '../contracts/bridge.ts';

const ToolMark = z
  .object({
    source: z.enum(['line', 'command', 'folder', 'web', 'server']),
    digest: z.string().optional(),
  })
  .catch({ source: 'server' });

const flag = z.boolean().catch(false);
const ResultMark = z.object({ refused: flag, cut: flag, untrusted: flag });

export const PreviewReply = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('allowed'), tool: z.string(), effect: z.string() }),
  z.object({ kind: z.literal('refused'), reason: z.string() }),
]) satisfies z.ZodType<Preview>;

export function toolOf({ name, description, inputSchema, _meta }: Tool): BridgeTool {
  return {
    name,
    ...(description && { description }),
    parameters: inputSchema,
    ...ToolMark.parse(_meta?.[BRIDGE_META]),
  };
}

function textOf(part: CallToolResult['content'][number]): string {
  if (part.type === 'text') return part.text;
  if (part.type === 'resource' && 'text' in part.resource) return part.resource.text;
  return `[${part.type}, left out]`;
}

export function verdictOf({ content, isError, _meta }: CallToolResult): Verdict {
  const text = content.map(textOf).join('\n');
  const { refused, cut, untrusted } = ResultMark.parse(_meta?.[BRIDGE_META] ?? {});
  if (refused) return { kind: 'refused', reason: text };
  return isError ? { kind: 'error', message: text } : { kind: 'output', text, cut, untrusted };
}
