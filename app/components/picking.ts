import type { PickedFile } from '../../workers/contracts/library.ts';

/** Opens the system's dialog for files or for a folder. It stays silent if the user cancels. */
export function pick(what: 'files' | 'folder', onPicked: (picked: PickedFile[]) => unknown): void {
  const settings = { type: 'file', multiple: true, webkitdirectory: what === 'folder' };
  const input = Object.assign(document.createElement('input'), settings);
  input.addEventListener('change', () => onPicked(pickedFrom(input.files)));
  input.click();
}

export function pickedFrom(files: FileList | null): PickedFile[] {
  return [...(files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
}

async function filesBelow(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await filesBelow(child)));
  }
}

/** With all that the dropped folders hold. It must be called while the event lasts. */
export async function dropped({ items }: DataTransfer): Promise<PickedFile[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesBelow(entry);
    return file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(lists)).flat();
}
