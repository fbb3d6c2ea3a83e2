import { TextReader, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

export async function zipOf(
  files: Record<string, string | Uint8Array>,
  options: { password?: string; level?: number } = {},
): Promise<Buffer> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files)) {
    const isText = typeof content === 'string';
    await writer.add(
      path,
      isText ? new TextReader(content) : new Uint8ArrayReader(new Uint8Array(content)),
    );
  }
  return Buffer.from(await writer.close());
}
