import type Tesseract from 'tesseract.js';
import type { Recognition } from '../contracts/sandbox.ts';
import { packFile, scriptUrl, type Pack } from './pack.ts';

const LANGUAGES = ['deu', 'eng'];
/** Of the longer side, in pixels. Small print needs enlarging, and a photo gains nothing above it. */
const SIDE = { least: 1500, most: 3500 };
/** Below the first, the page may lie on its side or its head. Below the second, it shows no text. */
const MERIT = { upright: 55, legible: 25 };

/** Tesseract is fairly sure of the stray letters that it sees in sideways lines. Only words count. */
function meritOf({ text, confidence }: Recognition): number {
  const length = (pattern: RegExp) => text.match(pattern)?.join('').length ?? 0;
  return (confidence * length(/\S{3,}/g)) / Math.max(length(/\S+/g), 1);
}

/** On white, as the recogniser takes what is transparent for black. */
function turned(image: ImageBitmap, quarters: number): Promise<Blob> {
  const side = Math.max(image.width, image.height);
  const scale = Math.min(Math.max(SIDE.least / side, 1), SIDE.most / side, 3);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas =
    quarters % 2 ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The picture is too large.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((quarters * Math.PI) / 2);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, -width / 2, -height / 2, width, height);
  return canvas.convertToBlob();
}

/** Tesseract's worker, with its core in front and its languages in place of the network. */
function workerUrl(pack: Pack): string {
  const urls = LANGUAGES.map((language) => `${language}.traineddata`).map((name) => [
    `pack/${name}`,
    URL.createObjectURL(packFile(pack, name)),
  ]);
  const shim = `{ const urls = new Map(${JSON.stringify(urls)}), load = fetch;
    self.fetch = (url) => load(urls.get(url) ?? url); }`;
  const core = packFile(pack, 'tesseract-core-simd-lstm.wasm.js');
  return scriptUrl(shim, core, '\n;', packFile(pack, 'worker.min.js'));
}

export async function recogniser(pack: Pack): Promise<(image: Blob) => Promise<Recognition>> {
  importScripts(scriptUrl(packFile(pack, 'tesseract.min.js')));
  const { createWorker, OEM } = (self as unknown as { Tesseract: typeof Tesseract }).Tesseract;
  const worker = await createWorker(LANGUAGES, OEM.LSTM_ONLY, {
    workerPath: workerUrl(pack),
    workerBlobURL: false,
    langPath: 'pack',
    gzip: false,
    cacheMethod: 'none',
  });
  return async (blob) => {
    const image = await createImageBitmap(blob);
    let best: Recognition = { text: '', confidence: 0 };
    for (let quarters = 0; quarters < 4 && meritOf(best) < MERIT.upright; quarters++) {
      const { data } = await worker.recognize(await turned(image, quarters), { rotateAuto: true });
      const { text, confidence } = data;
      if (meritOf(data) > Math.max(meritOf(best), MERIT.legible)) best = { text, confidence };
    }
    image.close();
    return best;
  };
}
