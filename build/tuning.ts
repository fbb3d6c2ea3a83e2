import { writeFile } from 'node:fs/promises';

const write = (values: object) =>
  writeFile(
    '.generated/tuning.js',
    Object.entries(values).map(([name, it]) => `export const ${name} = ${JSON.stringify(it)};\n`),
  );

/** Lists the adapters, and fingerprints today's decisions, so that the app can compare the two. */
export async function describeTuning(): Promise<void> {
  // The agent's modules, which the fingerprints come from, import this very file.
  await write({ ADAPTERS: [], FINGERPRINTS: {} });
  const { shippedAdapters } = await import('../bench/tuning/adapter-file.ts');
  const { fingerprints } = await import('../bench/tuning/fingerprints.ts');
  await write({ ADAPTERS: await shippedAdapters(), FINGERPRINTS: await fingerprints() });
}
