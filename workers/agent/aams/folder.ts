import type { Holdings } from './holdings.ts';

/** The AAMS folder: each file's text, by its path. */
export function aamsFolder(holdings: Holdings): Map<string, string> {
  return new Map([['AGENT.json', JSON.stringify({ sessions: holdings.sessions.length })]]);
}
