/** Where `loupe serve` has the app. A bridge allows these without being told. */
export const USUAL_ORIGINS = ['http://127.0.0.1:4851', 'http://localhost:4851'];

/** The line that the bridge's config needs for a page at this origin, if it needs one. */
export const originsLine = (origin: string) =>
  USUAL_ORIGINS.includes(origin) ? null : `"origins": [${JSON.stringify(origin)}]`;
