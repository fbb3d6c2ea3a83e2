import { createHash } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import type { Config } from './config.ts';
import { ServerLink } from './server-link.ts';
import { SharedFolder } from './shared-folder.ts';
import { commandTool } from './tools/command.ts';
import { folderTools } from './tools/folder.ts';
import { lineTool } from './tools/line.ts';
import { serverTools } from './tools/server.ts';
import type { Tool } from './tools/tool.ts';
import { webTool } from './tools/web.ts';

export interface Toolbox {
  tools: Tool[];
  close(): Promise<void>;
}

const resolve = (name: string) => lookup(name, { all: true });

/** Marks the tools with a hash of the config's entries that settle what they do. */
function digested(tools: Tool[], ...entries: unknown[]): Tool[] {
  const text = JSON.stringify(entries, (_key, value: unknown) =>
    value instanceof Map ? [...value] : value,
  );
  const digest = createHash('sha256').update(text).digest('hex');
  return tools.map((tool) => ({ ...tool, digest }));
}

/** Every tool that the config allows. `state` is the folder that none of them may show. */
export async function openToolbox(
  config: Config,
  state: string,
  ownPort: () => number,
): Promise<Toolbox> {
  const { web } = config;
  const folders = config.folders.map((folder) => new SharedFolder(folder, state));
  const allowlist = config.commands.map((command) => ({
    command,
    tool: commandTool(command, folders),
  }));
  const links = config.servers.map((server) => new ServerLink(server));
  const close = async () => void (await Promise.all(links.map((link) => link.close())));
  try {
    const tools = [
      lineTool(allowlist),
      ...allowlist.flatMap(({ tool, command }) => digested([tool], command, config.folders)),
      ...digested(folderTools(folders, config.limits), config.folders),
      ...(web ? [webTool({ hosts: web.hosts, ownPort, resolve }, web)] : []),
      ...(await Promise.all(links.map(serverTools))).flatMap((some, at) =>
        digested(some, config.servers[at]),
      ),
    ];
    return { tools, close };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}
