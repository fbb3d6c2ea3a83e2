/**
 * How the bridge names itself in MCP. Not from package.json: the bundle keeps that in its entry,
 * and a lazy chunk that imports the entry would wait for ever on its top-level await.
 */
export const IDENTITY = { name: 'loupe-bridge', version: '1' };
