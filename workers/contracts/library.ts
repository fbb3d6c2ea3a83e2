/** The models that there are, and the ways to get, check and pass them on. */
import type { Role } from './completion.ts';
import type { Result } from './failure.ts';
import type { ModelManifest } from './models.ts';

export interface Licence {
  name: string;
  url: string;
  /** Words that the licence wants shown. */
  credit?: string;
}

export type Install =
  | { kind: 'absent' }
  /** `damaged`: the browser lost some of its files, or they failed a check. */
  | { kind: 'ready' | 'damaged'; revision: string; bytes: number };

/** One build of a model. The builds of one model share its name. */
export interface ModelListing {
  id: string;
  name: string;
  layout: ModelManifest['layout'];
  /** The format of its weights, such as Q8_0, or ''. */
  weights: string;
  /** Its usual role; it can take either. Null for what is not in the catalogue. */
  role: Role | null;
  licence: Licence | null;
  /** Both are estimates. The download is counted before any conversion. */
  downloadBytes: number;
  vramBytes: number;
  measured: boolean;
  /** Whether the app holds an adapter for it. */
  isTuned?: boolean;
  /** Where it would run on this device. */
  engine: 'gpu' | 'cpu';
  /** What keeps it from running on this device. */
  obstacle: 'needs-gpu' | 'needs-f16' | null;
  /** Where a download would come from: the app's own server, the hub, or nowhere. */
  source: 'beside' | 'hub' | null;
  install: Install;
}

export interface ModelSet {
  guardian: string;
  planner: string | null;
}

export type SetReason = 'both-fit' | 'budget' | 'handheld' | 'slow-cpu' | 'little-memory';

export interface Stock {
  models: ModelListing[];
  recommended: ModelSet & { reason: SetReason };
  /** The pair that is offered by name, in the builds that suit this device. */
  named: ModelSet;
}

/** In bytes. `fetched` counts only what came from the source in this run, and so gives the speed. */
export interface Progress {
  done: number;
  total: number;
  fetched: number;
}

export type OnTransfer = (progress: Progress) => void;

/** A file that the user picked, with its path below the picked folder. */
export interface PickedFile {
  path: string;
  file: File;
}

/** Work on models that needs no network. `CompletionApi.cancel` stops a `call`. */
export interface LibraryApi {
  stock(budgetBytes: number): Promise<Result<Stock>>;
  /** Installs every model of a models folder, or else each GGUF file. */
  importModels(
    call: string,
    files: PickedFile[],
    onProgress: OnTransfer,
  ): Promise<Result<ModelManifest[]>>;
  /** Writes it as a models folder. Without a folder to write to, gives that as a ZIP. */
  exportModel(
    call: string,
    id: string,
    folder: FileSystemDirectoryHandle | null,
    onProgress: OnTransfer,
  ): Promise<Result<Blob | null>>;
  /** Hashes every file, and gives the names of the bad ones, which it also throws away. */
  verifyModel(call: string, id: string, onProgress: OnTransfer): Promise<Result<string[]>>;
  removeModel(id: string): Promise<Result<void>>;
  /** Throws away what unfinished installs left, except for these models. */
  sweep(wanted: string[]): Promise<Result<void>>;
}

export interface DownloadOrder {
  id: string;
  /** `pinned` keeps to the installed revision, if there is one, and fetches what it lacks. */
  revision: 'pinned' | 'newest';
  /** The public hub, or a mirror of it on loopback. */
  hub: string;
}

export interface Update {
  revision: string;
  downloadBytes: number;
}

/** The download worker: the one thread that may reach a model host. It never sees user data. */
export interface DownloadApi {
  download(
    call: string,
    order: DownloadOrder,
    onProgress: OnTransfer,
  ): Promise<Result<ModelManifest>>;
  findUpdate(id: string, hub: string): Promise<Result<Update | null>>;
  cancel(call: string): Promise<Result<void>>;
}
