import { baseName } from '../../workers/contracts/files.ts';
import { loupe } from '../state/loupe.ts';

/** Hands it to the browser as a download. It is never opened as a page. */
export function saveBlob(blob: Blob, name: string): void {
  const url = URL.createObjectURL(blob.slice(0, blob.size, 'application/octet-stream'));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function saveFile(name: string): Promise<void> {
  const bytes = await loupe.files.bytesOf(name);
  if (bytes.ok) saveBlob(new Blob([bytes.value.slice()]), baseName(name));
}
