import type { ModelFile, ModelKey, ModelManifest } from '../../contracts/models.ts';
import type { Readable, Source } from './source.ts';

/** Takes the next `length` bytes of the source. It keeps no state, so work can resume at any step. */
export interface Step {
  length: number;
  make(bytes: Uint8Array): Uint8Array;
}

export interface Conversion {
  /** Of the result. */
  size: number;
  steps: Step[];
  /** Differs between two conversions whose steps cannot be mixed. */
  fingerprint: string;
}

/** How one stored file comes to be. */
export interface FileRecipe {
  name: string;
  /** See `ModelFile.origin`. */
  origin: string;
  source: Source;
  /** Null for a plain copy. */
  conversion: Conversion | null;
}

export interface Recipe extends ModelKey {
  name: string;
  files: FileRecipe[];
}

export const storedSize = ({ source, conversion }: FileRecipe) => (conversion ?? source).size;

export const originOf = (file: ModelFile) => file.origin ?? file.sha256;

export function copyOf(source: Source, name = source.name): FileRecipe {
  return { name, origin: source.hash?.hex ?? '', source, conversion: null };
}

/** A copy of a file that a manifest lists. */
export function copyOfListed(file: ModelFile, bytes: Readable): FileRecipe {
  const hash = { kind: 'sha256', hex: file.sha256 } as const;
  return { ...copyOf({ ...bytes, name: file.name, hash }), origin: originOf(file) };
}

/** For a model that was installed elsewhere, and lies in a models folder. */
export function recipeFromManifest(
  manifest: ModelManifest,
  open: (file: ModelFile) => Readable,
): Recipe {
  return { ...manifest, files: manifest.files.map((file) => copyOfListed(file, open(file))) };
}

/** What an update would have to download. Nothing means that it would change no file. */
export function changedFiles(installed: ModelManifest, newest: Recipe): FileRecipe[] {
  if (installed.revision === newest.revision) return [];
  const origins = installed.files.map(originOf);
  return newest.files.filter(({ origin }) => !origins.includes(origin));
}
