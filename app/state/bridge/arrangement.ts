import type { Paired } from '../../../workers/contracts/bridge-client.ts';
import { LINE_TOOL, type BridgeTool } from '../../../workers/contracts/bridge.ts';

const KEY = 'loupe/bridge';

/** What the user has arranged with one bridge. Stored data: a field never changes its meaning. */
export interface Arrangement {
  paired: Paired;
  isOn: boolean;
  /** The definitions of the tools that run without a question, so that a changed one asks again. */
  trusted: string[];
}

export const definitionOf = ({ name, source, description, parameters, digest }: BridgeTool) =>
  JSON.stringify([name, source, description, parameters, digest]);

/** An address can carry data out, and a line can spell any command. */
export const mayBeTrusted = ({ name, source }: BridgeTool) =>
  source !== 'web' && source !== 'line' && name !== LINE_TOOL;

export type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export function readArrangement(shelf: Shelf): Arrangement | null {
  try {
    const { paired, isOn, trusted } = JSON.parse(shelf.getItem(KEY) ?? '') as Arrangement;
    const isWhole = URL.canParse(paired.url) && !!paired.token && Array.isArray(trusted);
    return isWhole ? { paired, isOn, trusted } : null;
  } catch {
    return null;
  }
}

export function storeArrangement(shelf: Shelf, arrangement: Arrangement | null): void {
  if (arrangement) shelf.setItem(KEY, JSON.stringify(arrangement));
  else shelf.removeItem(KEY);
}
