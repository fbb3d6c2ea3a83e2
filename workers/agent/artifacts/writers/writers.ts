import { attempt, Fault } from '../../../contracts/failure.ts';
import { extensionOf } from '../../../contracts/files.ts';
import { fitted } from '../fitted.ts';
import type { Draft } from '../material.ts';
import { csv } from './csv.ts';
import { markdown } from './markdown.ts';
import { json, plain } from './plain.ts';
import type { Writer } from './writer.ts';

/** The large libraries load on first use. */
const WRITERS: { extensions: string[]; load: () => Writer | Promise<Writer> }[] = [
  { extensions: ['md', 'markdown'], load: () => markdown },
  { extensions: ['csv', 'tsv'], load: () => csv },
  { extensions: ['xlsx'], load: async () => (await import('./xlsx.ts')).xlsx },
  { extensions: ['docx'], load: async () => (await import('./docx.ts')).docx },
  { extensions: ['html', 'htm'], load: async () => (await import('./html.ts')).html },
  { extensions: ['svg'], load: async () => (await import('./picture.ts')).svg },
  { extensions: ['png'], load: async () => (await import('./picture.ts')).png },
  { extensions: ['zip'], load: async () => (await import('./zip.ts')).zip },
  { extensions: ['json'], load: () => json },
  { extensions: ['txt', 'log', 'xml', 'yaml', 'yml', 'ini', 'js', 'py'], load: () => plain },
];

const WRITABLE = WRITERS.flatMap(({ extensions }) => extensions);

export const isWritable = (file: string) => WRITABLE.includes(extensionOf(file));

/** The file's bytes. They have been opened again, and hold what was meant. */
export async function render(whole: Draft): Promise<Uint8Array> {
  const { file, title, language } = whole;
  const draft = { file, title, language, ...fitted(whole, file, language) };
  const entry = WRITERS.find(({ extensions }) => extensions.includes(extensionOf(file)));
  if (!entry) {
    throw new Fault('bad-input', `Cannot write ${file}: Loupe writes ${WRITABLE.join(', ')}.`);
  }
  const writer = await entry.load();
  const bytes = await writer.write(draft);
  const check = await attempt(() => writer.holds(bytes, draft));
  if (check.ok && check.value) return bytes;
  throw new Fault('check-failed', `${file} did not open as it was written, and was not kept.`);
}
