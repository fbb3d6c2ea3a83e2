import { loupe } from '../state/loupe.ts';

/** Hands a workspace file to the browser as a download. It is never opened as a page. */
export async function saveFile(name: string): Promise<void> {
  const bytes = await loupe.conversation.readFile(name);
  if (!bytes.ok) return;
  const url = URL.createObjectURL(
    new Blob([bytes.value.slice()], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
