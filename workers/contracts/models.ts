/** Models as they are stored: in the browser, in a models folder, or beside the app. */
export const MANIFEST_FORMAT = 1;

export interface ModelFile {
  name: string;
  size: number;
  sha256: string;
  /** Stands for the published files that it was made from. An update skips what has not changed. */
  origin?: string;
}

/** Describes a complete, verified model. It is stored last, after every file has been checked. */
export interface ModelManifest {
  format: typeof MANIFEST_FORMAT;
  id: string;
  name: string;
  /** A `pack` is no model, but the files of a large helper library. */
  layout: 'gguf' | 'mlc' | 'pack';
  /** The commit of the publisher's repository. */
  revision: string;
  files: ModelFile[];
}

export type ModelKey = Pick<ModelManifest, 'id' | 'revision' | 'layout'>;

export const PUBLIC_HUB = 'https://huggingface.co';

export const INDEX_FILE = 'index.json';
export const MANIFEST_FILE = 'model.json';
export const GGUF_FILE = 'model.gguf';
export const MLC_CONFIG_FILE = 'mlc-chat-config.json';
export const MLC_LIBRARY_FILE = 'library.wasm';

/** Where a server lists the models that it offers beside the app, relative to the app. */
export const MODEL_INDEX_PATH = `models/${INDEX_FILE}`;

/** Below this path of the app, the service worker serves what is installed, as a models folder. */
export const INSTALLED_PATH = 'installed/';

/** Where a model's files lie within a models folder. WebLLM insists on this shape of path. */
export function modelFolder({ id, revision }: Pick<ModelManifest, 'id' | 'revision'>): string {
  return `${id}/resolve/${revision}/`;
}

export function sizeOf(files: readonly { size: number }[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** For messages, which are English. */
export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6).toLocaleString('en')} MB`;
}

const isPathSegment = (name: unknown) => typeof name === 'string' && /^\w[\w.-]*$/.test(name);

function isFile(value: unknown): boolean {
  const { name, size, sha256 } = (value ?? {}) as Partial<ModelFile>;
  return isPathSegment(name) && Number.isSafeInteger(size) && typeof sha256 === 'string';
}

/** A manifest comes from a folder or a server, and its names become paths. */
export function isManifest(value: unknown): value is ModelManifest {
  const { format, id, name, layout, revision, files } = (value ?? {}) as Partial<ModelManifest>;
  return (
    format === MANIFEST_FORMAT &&
    typeof name === 'string' &&
    (layout === 'gguf' || layout === 'mlc' || layout === 'pack') &&
    [id, revision].every(isPathSegment) &&
    Array.isArray(files) &&
    files.length > 0 &&
    files.every(isFile)
  );
}
