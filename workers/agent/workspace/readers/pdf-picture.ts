/** Draws a PDF's page for text recognition, in a worker, where PDF.js finds no document. */
import type { getDocumentProxy } from 'unpdf';

export type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** About 300 dots an inch on A4. */
const LONGER_SIDE = 3500;

interface Surface {
  canvas: OffscreenCanvas;
}

class CanvasFactory {
  create(width: number, height: number) {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext('2d', { willReadFrequently: true }) };
  }

  getNoAlphaContext(canvas: OffscreenCanvas) {
    return canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  }

  reset({ canvas }: Surface, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }

  destroy(surface: Surface): void {
    this.reset(surface, 0, 0);
  }
}

/** PDF.js builds colour filters of SVG elements. Letters can be read without any. */
function FilterFactory() {
  return new Proxy({}, { get: () => () => 'none' });
}

/** Black-and-white scans need the first, whether CCITT or JBIG2. This thread can fetch nothing. */
const DECODERS: Record<string, () => Promise<{ default: string }>> = {
  'jbig2.wasm': () => import('#embedded/jbig2'),
  'openjpeg.wasm': () => import('#embedded/openjpeg'),
};

class BinaryDataFactory {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const decoder = await DECODERS[filename]?.();
    if (!decoder) throw new Error(`${filename} is not part of Loupe.`);
    return Uint8Array.from(atob(decoder.default), (letter) => letter.charCodeAt(0));
  }
}

export const IN_A_WORKER = {
  CanvasFactory,
  FilterFactory,
  BinaryDataFactory,
  disableFontFace: true,
  useWorkerFetch: false,
};

export async function pictureOf(page: Page): Promise<Blob> {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: LONGER_SIDE / Math.max(width, height) });
  const canvas = new OffscreenCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  // For print it does not wait for animation frames, which a hidden tab never gets.
  await page.render({ canvas, viewport, intent: 'print' }).promise;
  return canvas.convertToBlob();
}
