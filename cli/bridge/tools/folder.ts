/** The tools that list a shared folder and read its text files. */
import { opendir } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { abortable } from '../../../workers/contracts/abort.ts';
import { decodeText } from '../decoding.ts';
import { stepsOf, withOpened, type Entry, type SharedFolder } from '../shared-folder.ts';
import { CONTROL_CHARACTER, MAX_PATH_LENGTH } from './argument.ts';
import { defineTool, type Property } from './input.ts';
import { OWN_TOOLS, quoted, Refusal, startOf } from './tool.ts';
import type { Limits, Output, Tool } from './tool.ts';

const MAX_ENTRIES = 10_000;

interface Place {
  folder?: string;
  path?: string;
}

function read(entry: Entry, limit: number): Promise<Output> {
  return withOpened(entry, async (handle) => {
    // `end` is inclusive, and that one more byte tells whether the text was cut.
    const bytes = await buffer(handle.createReadStream({ end: limit, autoClose: false }));
    const text = decodeText(bytes.subarray(0, limit));
    if (text === null) throw new Error('This is a binary file. Only text files can be read.');
    return { text, cut: bytes.length > limit };
  });
}

function list(folder: SharedFolder, path: string, entry: Entry, signal: AbortSignal) {
  return withOpened(entry, async (_handle, pinned) => {
    const names: string[] = [];
    for await (const child of await opendir(pinned)) {
      signal.throwIfAborted();
      if (CONTROL_CHARACTER.test(child.name)) continue;
      if (child.isSymbolicLink()) {
        const target = await folder.find(join(path, child.name)).catch(() => null);
        if (target) names.push(target.isFolder ? `${child.name}/` : child.name);
      } else if (folder.shares(join(entry.path, child.name))) {
        if (child.isDirectory()) names.push(`${child.name}/`);
        if (child.isFile()) names.push(child.name);
      }
      if (names.length === MAX_ENTRIES) break;
    }
    return names.sort(new Intl.Collator('en', { numeric: true }).compare);
  });
}

export function folderTools(folders: SharedFolder[], { seconds, outputBytes }: Limits): Tool[] {
  if (folders.length === 0) return [];
  const names = folders.map(({ name }) => name);
  const hasChoice = folders.length > 1;
  const described = folders
    .map(({ name, description }) => (description ? `${name} (${description})` : name))
    .join(' or ');
  const properties = (description: string): Record<string, Property> => ({
    ...(hasChoice && { folder: { type: 'string', enum: names } }),
    path: { type: 'string', description, maxLength: MAX_PATH_LENGTH },
  });

  async function locate({ folder: chosen, path = '' }: Place) {
    const name = hasChoice ? (chosen ?? stepsOf(path)[0]) : names[0];
    const folder = folders.find((shared) => shared.name === name);
    if (!folder) throw new Refusal(`"folder" must be one of: ${names.join(', ')}.`);
    return { folder, path, entry: await folder.find(path) };
  }

  const listing = defineTool<Place>({
    name: OWN_TOOLS.list,
    description: `List the files in the shared folder ${described}.`,
    source: 'folder',
    properties: properties('a subfolder; leave out for the top'),
    required: [],
    async check(place) {
      const { folder, path, entry } = await locate(place);
      if (!entry.isFolder) throw new Refusal(`${quoted(path)} is a file. Use ${OWN_TOOLS.read}.`);
      async function perform(signal: AbortSignal): Promise<Output> {
        const found = await abortable(list(folder, path, entry, signal), signal);
        const { text, cut } = startOf(found.join('\n') || 'The folder is empty.', outputBytes);
        return { text, cut: cut || found.length === MAX_ENTRIES };
      }
      return { tool: OWN_TOOLS.list, effect: entry.path, seconds, perform };
    },
  });

  const reading = defineTool<Place>({
    name: OWN_TOOLS.read,
    description: `Read a text file in the shared folder ${described}.`,
    source: 'folder',
    properties: properties("the file's name"),
    required: ['path'],
    async check(place) {
      const { path, entry } = await locate(place);
      if (entry.isFolder) throw new Refusal(`${quoted(path)} is a folder. Use ${OWN_TOOLS.list}.`);
      const perform = (signal: AbortSignal) => abortable(read(entry, outputBytes), signal);
      return { tool: OWN_TOOLS.read, effect: entry.path, seconds, perform };
    },
  });

  // Listed as required, so that a model's grammar asks for it; a path that names it will also do.
  if (hasChoice) {
    for (const { inputSchema } of [listing, reading]) {
      inputSchema.required = ['folder', ...(inputSchema.required ?? [])];
    }
  }
  return [listing, reading];
}
