import { Fault } from '../../../contracts/failure.ts';
import { extensionOf, PICTURE_TYPES, type FileCorrections } from '../../../contracts/files.ts';
import { readCsv } from './csv.ts';
import { readImage } from './image.ts';
import { readJson } from './json.ts';
import type { Content, Read, Scan } from './reader.ts';
import { readText } from './text.ts';

interface Reader {
  /** In lower case, without the dot. */
  extensions: string[];
  /** The large libraries load on first use. */
  load(): Read | Promise<Read>;
}

const READERS: Reader[] = [
  { extensions: ['csv', 'tsv', 'tab'], load: () => readCsv },
  { extensions: ['json', 'jsonl', 'ndjson'], load: () => readJson },
  { extensions: ['xlsx', 'xlsm'], load: async () => (await import('./xlsx.ts')).readXlsx },
  { extensions: ['docx'], load: async () => (await import('./docx.ts')).readDocx },
  { extensions: ['pdf'], load: async () => (await import('./pdf.ts')).readPdf },
  { extensions: ['html', 'htm'], load: async () => (await import('./html.ts')).readHtml },
  { extensions: ['svg'], load: async () => (await import('./html.ts')).readSvg },
  { extensions: Object.keys(PICTURE_TYPES), load: () => readImage },
  { extensions: ['zip'], load: async () => (await import('./archive.ts')).readListing },
];

/** Types that Loupe does not read, and what their programs can save instead. */
const SAVE_AS: Record<string, string> = {
  xls: 'XLSX',
  xlsb: 'XLSX',
  ods: 'XLSX',
  numbers: 'XLSX',
  doc: 'DOCX',
  odt: 'DOCX',
  rtf: 'DOCX',
  pages: 'DOCX',
  ppt: 'PDF',
  pptx: 'PDF',
  odp: 'PDF',
  tif: 'PDF',
  tiff: 'PDF',
  heic: 'JPEG',
  heif: 'JPEG',
};

/** A file of an unknown type is tried as text, which refuses what is not. */
export async function contentsOf(
  file: string,
  bytes: Uint8Array,
  corrections: FileCorrections,
  scan: Scan,
): Promise<Content[]> {
  const extension = extensionOf(file);
  if (bytes.length === 0) throw new Fault('bad-file', `${file} is empty.`);
  if (Object.hasOwn(SAVE_AS, extension)) {
    const way = `Save it as ${SAVE_AS[extension]}, and add that.`;
    throw new Fault('bad-file', `${file} is of a type that Loupe does not read. ${way}`);
  }
  const reader = READERS.find(({ extensions }) => extensions.includes(extension));
  const parts = await ((await reader?.load()) ?? readText)(file, bytes, corrections, scan);
  return parts.map((part) => ({
    ...part,
    file,
    name: parts.length > 1 && part.part ? `${file} (${part.part})` : file,
  }));
}
