/** What the user types into a terminal, or into the bridge's config. */
const CONFIG = 'bridge.json';

export const COMMANDS = {
  init: `loupe bridge init ${CONFIG}`,
  start: `loupe bridge --config ${CONFIG}`,
  code: `loupe bridge code --config ${CONFIG}`,
  revoke: (id: string) => `loupe bridge revoke ${id} --config ${CONFIG}`,
};

/** Where `loupe serve` has the app. A bridge allows these without being told. */
const USUAL_ORIGINS = ['http://127.0.0.1:4851', 'http://localhost:4851'];

/** The line that the bridge's config needs for a page at this origin, if it needs one. */
export const originsLine = (origin: string) =>
  USUAL_ORIGINS.includes(origin) ? null : `"origins": [${JSON.stringify(origin)}]`;
