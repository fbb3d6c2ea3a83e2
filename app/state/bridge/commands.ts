/** What the user types into a terminal, or into the bridge's config. */
import { DEFAULT_ORIGINS } from '../../../workers/contracts/loopback.ts';

const CONFIG = 'bridge.json';

export const COMMANDS = {
  init: `loupe bridge init ${CONFIG}`,
  start: `loupe bridge --config ${CONFIG}`,
  code: `loupe bridge code --config ${CONFIG}`,
  revoke: (id: string) => `loupe bridge revoke ${id} --config ${CONFIG}`,
};

/** The line that the bridge's config needs for a page at this origin, if it needs one. */
export const originsLine = (origin: string) =>
  DEFAULT_ORIGINS.includes(origin) ? null : `"origins": [${JSON.stringify(origin)}]`;
