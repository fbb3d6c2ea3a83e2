// PDF.js counts on these, which Node 20 and browsers from before 2025 lack.
import 'core-js/es/iterator/index.js';
import 'core-js/es/promise/try.js';
import 'core-js/es/promise/with-resolvers.js';
import 'core-js/es/array-buffer/transfer-to-fixed-length.js';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { Fault } from '../../../contracts/failure.ts';
import { PAGE_BREAK } from '../../../contracts/files.ts';
import type { Wording } from '../../text/language.ts';
import { pageText } from './pdf-lines.ts';
import { damaged, documentOf, locked, type Read } from './reader.ts';

const MOST_NAMED = 10;

function withoutText(pages: number[]): Wording {
  const list = pages.slice(0, MOST_NAMED).join(', ') + (pages.length > MOST_NAMED ? ', …' : '');
  return {
    en: () => `These pages hold no text, as with a scan, and were not read: ${list}.`,
    de: () =>
      `Diese Seiten enthalten keinen Text, etwa als Scan, und wurden nicht gelesen: ${list}.`,
  };
}

async function pagesOf(bytes: Uint8Array): Promise<string[]> {
  const { Util } = await getResolvedPDFJS();
  // It takes the buffer over, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  try {
    const pages: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const upright = page.getViewport({ scale: 1 }).transform;
      const pieces = (await page.getTextContent()).items
        .filter((item) => 'str' in item)
        .map((item) => ({
          ...item,
          transform: Util.transform(upright, item.transform) as number[],
        }));
      pages.push(pageText(pieces).replace(/[^\P{Cc}\n]/gu, ' '));
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

export const readPdf: Read = async (name, bytes) => {
  const pages = await pagesOf(bytes).catch((thrown: unknown) => {
    const isLocked = thrown instanceof Error && thrown.name === 'PasswordException';
    throw isLocked ? locked(name) : damaged(name, 'PDF', thrown);
  });
  const blank = pages.flatMap((text, at) => (text.trim() ? [] : at + 1));
  if (blank.length === pages.length) {
    throw new Fault('bad-file', `${name} holds no text. If it is a scan: Loupe cannot read those.`);
  }
  const text = pages.map((page) => `${page}\n\n${PAGE_BREAK}`).join('');
  return documentOf(name, text, blank.length > 0 ? [withoutText(blank)] : []);
};
