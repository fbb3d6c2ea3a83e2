import type { Result } from './failure.ts';

export const MANIFEST_FORMAT = 1;

export interface ModelFile {
  name: string;
  size: number;
  sha256: string;
}

/** Describes a complete, verified model. It is stored last, so its presence means "ready". */
export interface ModelManifest {
  format: typeof MANIFEST_FORMAT;
  id: string;
  name: string;
  layout: 'gguf' | 'mlc';
  /** The commit of the publisher's repository. */
  revision: string;
  files: ModelFile[];
}

export interface ModelListing {
  id: string;
  name: string;
  layout: ModelManifest['layout'];
  licence: string | null;
  /** Its size where it is now. On the hub that is the download, before any conversion. */
  bytes: number;
  measured: boolean;
  recommended: boolean;
  /** In this browser's storage, on the app's own server, or only on the hub. */
  place: 'installed' | 'beside' | 'hub';
}

export interface DownloadProgress {
  received: number;
  total: number;
}

/** The download worker: the one thread that may reach a model host. It never sees user data. */
export interface DownloadApi {
  /** `hub` is the public hub, or a mirror of it on loopback. */
  install(
    id: string,
    hub: string,
    onProgress: (progress: DownloadProgress) => void,
  ): Promise<Result<ModelManifest>>;
  cancel(): Promise<Result<void>>;
}

export const PUBLIC_HUB = 'https://huggingface.co';

/** Where a server lists the models that it offers beside the app, relative to the app. */
export const MODEL_INDEX_PATH = 'models/index.json';

export const GGUF_FILE = 'model.gguf';
export const MLC_CONFIG_FILE = 'mlc-chat-config.json';
export const MLC_LIBRARY_FILE = 'library.wasm';

export type ModelKey = Pick<ModelManifest, 'id' | 'revision' | 'layout'>;

/** Where a model's files lie within a models folder. WebLLM insists on this shape of path. */
export function modelFolder({ id, revision }: Pick<ModelManifest, 'id' | 'revision'>): string {
  return `${id}/resolve/${revision}/`;
}

const PATH_SEGMENT = /^\w[\w.-]*$/;

/** A manifest comes from a folder or a server, and its names become paths. */
export function isManifest(value: unknown): value is ModelManifest {
  const { format, id, name, layout, revision, files } = (value ?? {}) as Partial<ModelManifest>;
  return (
    format === MANIFEST_FORMAT &&
    typeof name === 'string' &&
    (layout === 'gguf' || layout === 'mlc') &&
    Array.isArray(files) &&
    [id, revision, ...files.map((file: Partial<ModelFile> | null) => file?.name)].every(
      (segment) => typeof segment === 'string' && PATH_SEGMENT.test(segment),
    )
  );
}
