import { createSHA1, createSHA256, type IHasher } from 'hash-wasm';
import { Fault } from '../../contracts/failure.ts';
import { ByteReader } from './byte-reader.ts';

export interface Readable {
  size: number;
  /** The bytes from `from` up to, but without, `to`. */
  read(from: number, to: number): AsyncIterable<Uint8Array>;
}

/** The hub gives a SHA-256 for large files, and git's own object id for small ones. */
export interface Hash {
  kind: 'sha256' | 'git';
  hex: string;
}

/** A file to install from: on a host, or on this device. */
export interface Source extends Readable {
  name: string;
  /** Null for the user's own file, which nobody has published. */
  hash: Hash | null;
}

const SLICE_BYTES = 4 * 1024 * 1024;

export function readableBlob(blob: Blob): Readable {
  return {
    size: blob.size,
    async *read(from, to) {
      for (let at = from; at < to; at += SLICE_BYTES) {
        yield new Uint8Array(await blob.slice(at, Math.min(at + SLICE_BYTES, to)).arrayBuffer());
      }
    },
  };
}

export async function hasherFor(kind: Hash['kind'], size: number): Promise<IHasher> {
  return kind === 'git' ? (await createSHA1()).update(`blob ${size}\0`) : createSHA256();
}

/** Feeds the whole file to each hasher. */
export async function feed(
  file: Readable,
  hashers: IHasher[],
  onBytes: (count: number) => void,
): Promise<void> {
  for await (const chunk of file.read(0, file.size)) {
    for (const hasher of hashers) hasher.update(chunk);
    onBytes(chunk.length);
  }
}

export function mismatch(name: string): Fault {
  return new Fault(
    'download-corrupt',
    `${name} does not match its published hash, so it was not installed.`,
  );
}

export function readRange(file: Readable, from: number, to: number): Promise<Uint8Array> {
  const reader = new ByteReader(file.read(from, to));
  return reader.read(to - from).finally(() => reader.close());
}

/** A small file, checked against its hash. One bad copy is forgiven. */
export async function readJson(source: Source): Promise<unknown> {
  const { name, size, hash } = source;
  for (let tries = 0; tries < 2; tries++) {
    const bytes = await readRange(source, 0, size);
    if (!hash || (await hasherFor(hash.kind, size)).update(bytes).digest() === hash.hex) {
      return JSON.parse(new TextDecoder().decode(bytes));
    }
  }
  throw mismatch(name);
}
