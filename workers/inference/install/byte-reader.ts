import { Fault } from '../../contracts/failure.ts';

/** Reads a stream of chunks by the byte count, holding no more than was asked for. */
export class ByteReader {
  readonly #chunks: AsyncIterator<Uint8Array, unknown>;
  #rest: Uint8Array = new Uint8Array();

  constructor(source: AsyncIterable<Uint8Array>) {
    this.#chunks = source[Symbol.asyncIterator]();
  }

  async read(length: number): Promise<Uint8Array> {
    const bytes = await this.readUpTo(length);
    if (bytes.length < length) throw new Fault('bad-model', 'The file ends too early.');
    return bytes;
  }

  /** Shorter than `length` only at the end of the stream. */
  async readUpTo(length: number): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(length);
    let filled = 0;
    while (filled < length) {
      if (this.#rest.length === 0) {
        const next = await this.#chunks.next();
        if (next.done) break;
        this.#rest = next.value;
      }
      const piece = this.#rest.subarray(0, length - filled);
      bytes.set(piece, filled);
      filled += piece.length;
      this.#rest = this.#rest.subarray(piece.length);
    }
    return bytes.subarray(0, filled);
  }

  /** Lets go of the source, such as an open connection. */
  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
