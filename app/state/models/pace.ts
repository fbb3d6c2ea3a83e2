const WINDOW_MS = 6000;
const LEAST_MS = 1000;

/** The speed of a transfer over its last few seconds. */
export class Pace {
  #samples: { time: number; bytes: number }[] = [];

  /** Bytes a second, or null while that is not known yet. */
  after(bytes: number, time: number): number | null {
    // Time spent on checking what is stored says nothing about the line.
    if (bytes === 0) this.#samples = [];
    this.#samples.push({ time, bytes });
    while ((this.#samples[1]?.time ?? time) < time - WINDOW_MS) this.#samples.shift();
    const [first = { time, bytes }] = this.#samples;
    return time - first.time < LEAST_MS
      ? null
      : ((bytes - first.bytes) * 1000) / (time - first.time);
  }
}
