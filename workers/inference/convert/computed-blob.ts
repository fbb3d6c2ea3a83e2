export interface Part {
  size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}

/** So that a large read holds little besides its result. */
const BYTES_AT_ONCE = 1 << 24;

/** A file whose bytes are worked out when they are read: by `slice` and `arrayBuffer` only, as wllama does. */
export class ComputedBlob extends Blob {
  private constructor(
    private readonly parts: Part[],
    private readonly start: number,
    private readonly end: number,
  ) {
    super();
  }

  static of(parts: Part[]): ComputedBlob {
    return new ComputedBlob(
      parts,
      0,
      parts.reduce((sum, { size }) => sum + size, 0),
    );
  }

  override get size(): number {
    return this.end - this.start;
  }

  override slice(start = 0, end = this.size): ComputedBlob {
    const within = (at: number) => this.start + Math.min(at, this.size);
    return new ComputedBlob(this.parts, within(start), within(end));
  }

  override async arrayBuffer(): Promise<ArrayBuffer> {
    const bytes = new Uint8Array(this.size);
    let offset = 0;
    for (const part of this.parts) {
      const end = Math.min(this.end - offset, part.size);
      for (let at = Math.max(this.start - offset, 0); at < end; at += BYTES_AT_ONCE)
        bytes.set(await part.read(at, Math.min(at + BYTES_AT_ONCE, end)), offset + at - this.start);
      offset += part.size;
    }
    return bytes.buffer;
  }
}
