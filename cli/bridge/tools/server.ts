/** The tools that the config passes on from a local MCP server. */
import type { CallToolResult, Tool as McpTool } from '@modelcontextprotocol/sdk/types.js';
import { Fault, messageOf } from '../../../workers/contracts/failure.ts';
import type { ServerLink } from '../server-link.ts';
import { inputCheck } from './input.ts';
import { startOf, type Input, type Output, type Tool } from './tool.ts';

function textOf({ content, structuredContent }: CallToolResult): string {
  if (content.length === 0 && structuredContent) return JSON.stringify(structuredContent);
  const texts = content.map((block) => {
    if (block.type === 'text') return block.text;
    if (block.type === 'resource_link') return block.uri;
    if (block.type === 'resource' && 'text' in block.resource) return block.resource.text;
    return `[${block.type} left out]`;
  });
  return texts.join('\n');
}

function passOn(link: ServerLink, offered: McpTool): Tool {
  const { server } = link;
  // No other name has two underscores in a row.
  const name = `${server.name}__${offered.name}`;
  const checked = inputCheck(offered.inputSchema);

  async function call(input: Input, signal: AbortSignal): Promise<Output> {
    const result = await link.call(offered.name, input, signal);
    const output = startOf(textOf(result), server.outputBytes);
    if (result.isError) throw new Error(output.text || 'The tool failed.');
    return output;
  }

  return {
    name,
    description: offered.description ?? offered.name,
    source: 'server',
    inputSchema: offered.inputSchema,
    check(given) {
      const input = checked(given);
      return {
        tool: name,
        effect: `${offered.name} ${JSON.stringify(input)} (on the server ${server.name})`,
        seconds: server.seconds,
        perform: (signal) => call(input, signal),
      };
    },
  };
}

/** Starts the server. */
export async function serverTools(link: ServerLink): Promise<Tool[]> {
  const { server } = link;
  try {
    const offered = await link.tools();
    return server.tools.map((wanted) => {
      const tool = offered.find(({ name }) => name === wanted);
      if (tool) return passOn(link, tool);
      const names = offered.map(({ name }) => name).join(', ');
      throw new Error(`The server has no tool "${wanted}". It has: ${names || 'none'}.`);
    });
  } catch (thrown) {
    throw new Fault('bad-input', `servers.${server.name}: ${messageOf(thrown)}`);
  }
}
