/** Large libraries that lie beside the app, and are installed through the download queue. */
import { INDEX_FILE } from './models.ts';

/** Relative to the app. It is laid out as a models folder. */
export const PACK_INDEX_PATH = `packs/${INDEX_FILE}`;

const APACHE = { name: 'Apache-2.0', url: 'https://www.apache.org/licenses/LICENSE-2.0' };
const MOZILLA = { name: 'MPL-2.0', url: 'https://www.mozilla.org/MPL/2.0/' };

/** The ids are stored data. */
export const PACKS = {
  ocr: { name: 'OCR (Tesseract)', licence: APACHE },
  python: { name: 'Python (Pyodide)', licence: MOZILLA },
};

/** An embedding model. It is large, so it comes from the hub, and only if the user asks for it. */
export const MEANING_PACK = 'meaning';

export type PackId = keyof typeof PACKS;

export const isPackId = (id: string): id is PackId => Object.hasOwn(PACKS, id);
