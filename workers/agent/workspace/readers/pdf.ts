// PDF.js counts on these, which Node 20 and browsers from before 2025 lack.
import 'core-js/es/iterator/index.js';
import 'core-js/es/promise/try.js';
import 'core-js/es/promise/with-resolvers.js';
import 'core-js/es/array-buffer/transfer-to-fixed-length.js';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { attempt, Fault } from '../../../contracts/failure.ts';
import { PAGE_BREAK } from '../../../contracts/files.ts';
import type { Recognition } from '../../../contracts/sandbox.ts';
import type { Wording } from '../../text/language.ts';
import { pageText } from './pdf-lines.ts';
import { IN_A_WORKER, pictureOf, type Page } from './pdf-picture.ts';
import { damaged, documentOf, locked, type Part, type Read, type Scan } from './reader.ts';
import { isLegible, pageList, recognised } from './scans.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A scanned page may carry this much real text, such as its number or the scanner's stamp. */
const LONGEST_STAMP = 60;
const MOST_SCANS = 200;

const withoutText = (pages: number[]): Wording => ({
  en: () => `No text could be read on these pages: ${pageList(pages)}.`,
  de: () => `Auf diesen Seiten ließ sich kein Text lesen: ${pageList(pages)}.`,
});

async function textOf(page: Page): Promise<string> {
  const { Util } = await getResolvedPDFJS();
  const upright = page.getViewport({ scale: 1 }).transform;
  const pieces = (await page.getTextContent()).items
    .filter((item) => 'str' in item)
    .map((item) => ({ ...item, transform: Util.transform(upright, item.transform) as number[] }));
  return pageText(pieces).replace(/[^\P{Cc}\n]/gu, ' ');
}

async function isScan(page: Page, text: string): Promise<boolean> {
  if (text.trim().length > LONGEST_STAMP) return false;
  const { OPS } = await getResolvedPDFJS();
  const pictures = [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject];
  return (await page.getOperatorList()).fnArray.some((step) => pictures.includes(step));
}

/** Where only some pages are scans and recognition is not at hand, the others are still read. */
async function partsOf(name: string, pdf: Pdf, scan: Scan): Promise<Part[]> {
  const pages: string[] = [];
  const scans: number[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    pages.push(await textOf(page));
    if (await isScan(page, pages.at(-1) ?? '')) scans.push(number);
    page.cleanup();
    if (scans.length > MOST_SCANS) {
      throw new Fault(
        'bad-file',
        `${name} has more than the limit of ${MOST_SCANS} scanned pages.`,
      );
    }
  }
  const results = new Map<number, Recognition>();
  for (const number of scans) {
    const page = await pdf.getPage(number);
    const result = await attempt(() => scan(number, () => pictureOf(page)), 'bad-file');
    page.cleanup();
    if (!result.ok) {
      const { code, message } = result.error;
      if (code === 'no-pack' && scans.length < pages.length) break;
      throw code === 'bad-file' ? new Error(message) : new Fault(code, message);
    }
    const isMore = result.value.text.trim().length > (pages[number - 1]?.trim().length ?? 0);
    if (!isLegible(result.value) || !isMore) continue;
    results.set(number, result.value);
    pages[number - 1] = result.value.text.trim();
  }
  const blank = pages.flatMap((text, at) => (text.trim() ? [] : at + 1));
  if (blank.length === pages.length)
    throw new Fault('bad-file', `${name} holds no text that can be read.`);
  return documentOf(name, pages.map((page) => `${page}\n\n${PAGE_BREAK}`).join(''), [
    ...(results.size > 0 ? [recognised([...results.values()], [...results.keys()])] : []),
    ...(blank.length > 0 ? [withoutText(blank)] : []),
  ]);
}

export const readPdf: Read = async (name, bytes, _, scan) => {
  try {
    // It takes the buffer over, so it gets a copy.
    const options = { ...IN_A_WORKER, verbosity: 0, stopAtErrors: true };
    const pdf = await getDocumentProxy(new Uint8Array(bytes), options);
    return await partsOf(name, pdf, scan).finally(() => pdf.loadingTask.destroy());
  } catch (thrown) {
    const isLocked = thrown instanceof Error && thrown.name === 'PasswordException';
    throw isLocked ? locked(name) : damaged(name, 'PDF', thrown);
  }
};
