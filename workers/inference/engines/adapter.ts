import { ADAPTERS } from '#tuning';
import { ADAPTERS_PATH, type Adapter } from '../../contracts/adapters.ts';
import { Fault } from '../../contracts/failure.ts';
import type { GgufFile } from '../convert/widen.ts';
import { APP_ROOT } from '../storage/beside.ts';
import { readGgufHeader } from '../tokens/gguf-file.ts';

/** A model goes by its id, which a folder of the user's may give to other weights. */
export function adapterFor(id: string, shape: Pick<Adapter, 'layers' | 'width'>) {
  return ADAPTERS.find(
    ({ model, layers, width }) => model === id && layers === shape.layers && width === shape.width,
  );
}

/** The service worker keeps it with the rest of the app. */
export async function adapterFile({ file }: Adapter): Promise<GgufFile> {
  const response = await fetch(APP_ROOT + ADAPTERS_PATH + file).catch(() => null);
  const blob = response?.ok ? await response.blob() : null;
  if (blob && (await blob.slice(0, 4).text()) === 'GGUF')
    return { blob, header: await readGgufHeader(blob, file) };
  throw new Fault('bad-model', `The adapter ${file} is missing from the app, so it runs untuned.`);
}
