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
      ...allowlist.map(({ tool }) => tool),
      ...folderTools(folders, config.limits),
      ...(web ? [webTool({ hosts: web.hosts, ownPort, resolve }, web)] : []),
      ...(await Promise.all(links.map(serverTools))).flat(),
    ];
    return { tools, close };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}
