/** The file that `loupe bridge init` writes. */
import which from 'which';
import { DEFAULT_PORT } from '../../workers/contracts/loopback.ts';

/** Commented out where the program is missing, so that the file is valid as it is written. */
function needing(program: string, entry: string): string {
  if (which.sync(program, { nothrow: true })) return entry;
  return `// This computer has no "${program}".\n    // ${entry.replaceAll('\n    ', '\n    // ')}`;
}

export function starterConfig(): string {
  return `// What Loupe's bridge may do on this computer. It refuses everything else.
// This is JSON with comments. Relative paths count from this file, and ~ is your home folder.
// The bridge reads it when it starts. The reference is docs/bridge-config.md.
{
  // Each command is a tool, which the model picks by its description. It runs without a shell,
  // but with your rights: list only programs that are harmless whatever their arguments are.
  "commands": {
    ${needing(
      'uptime',
      `"uptime": {
      "description": "Show how long this computer has been running, and its load.",
      "run": ["uptime"],
    },`,
    )}
    ${needing(
      'df',
      `"disk_space": {
      "description": "Show the free and used space on each disk.",
      "run": ["df", "-h"],
    },`,
    )}
    // {name} is where an argument goes. Types: string, integer, number, enum, boolean, path.
    ${needing(
      'which',
      `"find_program": {
      "description": "Show where a program is installed.",
      "run": ["which", "{all}", "{name}"],
      "arguments": {
        "name": { "type": "string", "description": "the program's name", "pattern": "[\\\\w.+-]+" },
        "all": { "type": "boolean", "description": "show every copy", "flag": "-a" },
      },
    },`,
    )}
    // This one needs the folder "notes" below.
    // "count_lines": {
    //   "description": "Count the lines of a note.",
    //   "run": ["wc", "-l", "{file}"],
    //   "arguments": { "file": { "type": "path", "folder": "notes" } },
    // },
  },

  // Folders to list and to read text files from, without the names that start with a dot.
  // "folders": {
  //   "notes": { "path": "~/Documents/notes", "description": "my meeting notes" },
  // },

  // Web fetch is off until you list hosts. Loupe asks you before each address.
  // "web": { "hosts": ["en.wikipedia.org", "de.wikipedia.org"] },

  // Local MCP servers, and which of their tools to pass on.
  // "servers": {
  //   "files": {
  //     "run": ["mcp-server-filesystem", "~/Documents/notes"],
  //     "tools": ["search_files", "get_file_info"],
  //   },
  // },

  // The pages that may pair. These are the addresses of "loupe serve".
  // "origins": ["http://127.0.0.1:${DEFAULT_PORT}", "http://localhost:${DEFAULT_PORT}"],

  // The time and the output of one call, and the number of calls at once.
  // "limits": { "seconds": 30, "outputBytes": 16000, "calls": 4 },
}
`;
}
