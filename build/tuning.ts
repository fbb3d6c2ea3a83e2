import { writeFile } from 'node:fs/promises';
import { shippedAdapters } from '../bench/tuning/adapter-file.ts';
import { fingerprints } from '../bench/tuning/fingerprints.ts';

/** Lists the adapters, and fingerprints today's decisions, so that the app can compare the two. */
export async function describeTuning(): Promise<void> {
  const values = { ADAPTERS: await shippedAdapters(), FINGERPRINTS: await fingerprints() };
  await writeFile(
    '.generated/tuning.js',
    Object.entries(values).map(([name, it]) => `export const ${name} = ${JSON.stringify(it)};\n`),
  );
}
