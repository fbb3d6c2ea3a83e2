import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Fault, messageOf } from '../../workers/contracts/failure.ts';
import { DEFAULT_ORIGINS } from '../../workers/contracts/loopback.ts';
import { readCommand, type Command } from './config/command.ts';
import { expandHome, Places } from './config/places.ts';
import { parseSource, type Reject } from './config/source.ts';
import type { Launch } from './process-group.ts';
import { OWN_TOOLS, type Limits } from './tools/tool.ts';
import { parseHost, type Host } from './web/address.ts';

const DEFAULT_LIMITS = { seconds: 30, outputBytes: 16_000, calls: 4 };
const DEFAULT_START_SECONDS = 20;
const MAX_CONFIG_BYTES = 1_000_000;

export interface Folder {
  name: string;
  /** The real path. */
  root: string;
  description: string | undefined;
  hidden: boolean;
}

export interface LocalServer extends Limits {
  name: string;
  launch: Launch;
  words: string[];
  tools: string[];
  startSeconds: number;
}

export interface Config {
  origins: string[];
  limits: Limits & { calls: number };
  commands: (Command & Limits)[];
  folders: Folder[];
  web: (Limits & { hosts: Host[] }) | null;
  servers: LocalServer[];
}

function readOrigin(written: string, index: number, reject: Reject): string {
  const url = URL.parse(written);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) {
    if (!url.host.includes('*')) return url.origin;
  }
  return reject(['origins', index], 'an origin has no path and no *, like https://example.org');
}

function interpret(path: string, base: string, text: string): Config {
  const { file, reject } = parseSource(path, text);
  const places = new Places(base, reject);
  const limits = { ...DEFAULT_LIMITS, ...file.limits };
  const limitsOf = ({ seconds, outputBytes }: Partial<Limits> = {}): Limits => ({
    seconds: seconds ?? limits.seconds,
    outputBytes: outputBytes ?? limits.outputBytes,
  });

  const folders = Object.entries(file.folders ?? {}).map(([name, entry]) => ({
    name,
    root: places.folder(['folders', name, 'path'], entry.path),
    description: entry.description,
    hidden: entry.hidden ?? false,
  }));
  const commands = Object.entries(file.commands ?? {}).map(([name, entry]) => {
    if (Object.values<string>(OWN_TOOLS).includes(name)) {
      reject(['commands', name], 'the bridge has a tool of this name');
    }
    const command = readCommand(name, entry, Object.keys(file.folders ?? {}), places);
    return { ...command, ...limitsOf(entry) };
  });
  const hosts = (file.web?.hosts ?? []).map(
    (host, index) =>
      parseHost(host) ??
      reject(['web', 'hosts', index], 'a host looks like example.org or example.org:8443'),
  );
  const servers = Object.entries(file.servers ?? {}).map(([name, entry]) => ({
    name,
    launch: places.launch(['servers', name], entry.run[0] ?? '', entry),
    words: entry.run.slice(1).map(expandHome),
    tools: entry.tools,
    startSeconds: entry.startSeconds ?? DEFAULT_START_SECONDS,
    ...limitsOf(entry),
  }));
  return {
    origins: file.origins?.map((origin, i) => readOrigin(origin, i, reject)) ?? DEFAULT_ORIGINS,
    limits,
    commands,
    folders,
    web: hosts.length > 0 ? { hosts, ...limitsOf(file.web) } : null,
    servers,
  };
}

/** Throws a `bad-input` fault that names the line, the key and the cause. Starts nothing. */
export async function readConfig(path: string): Promise<Config> {
  try {
    const file = await realpath(expandHome(path));
    const found = await stat(file);
    if (!found.isFile() || found.size > MAX_CONFIG_BYTES) throw new Error('it is no config file');
    return interpret(path, dirname(file), await readFile(file, 'utf8'));
  } catch (thrown) {
    if (thrown instanceof Fault) throw thrown;
    const cause =
      (thrown as NodeJS.ErrnoException).code === 'ENOENT'
        ? `there is no such file. "loupe bridge init ${path}" writes one`
        : messageOf(thrown);
    throw new Fault('bad-input', `Cannot read ${path}: ${cause}.`);
  }
}
