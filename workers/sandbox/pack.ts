export type Pack = Map<string, Blob>;

export function packFile(pack: Pack, name: string): Blob {
  const file = pack.get(name);
  if (!file) throw new Error(`The pack lacks ${name}. Remove it under Models, and get it again.`);
  return file;
}

export const scriptUrl = (...parts: BlobPart[]) =>
  URL.createObjectURL(new Blob(parts, { type: 'text/javascript' }));
