import type { Readable } from '../install/source.ts';
import { backOff, briefly, connection, Hiccup } from './request.ts';

export const RANGE_BYTES = 64_000_000;

/** A file on a host, read range by range. A connection that breaks is taken up where it stopped. */
export function remoteFile(url: string, size: number, signal: AbortSignal): Readable {
  return {
    size,
    async *read(from, to) {
      for (let at = from, tries = 1; at < to;) {
        const range = { from: at, to: Math.min(at + RANGE_BYTES, to) };
        const isWhole = range.from === 0 && range.to === size;
        try {
          for await (const chunk of connection(url, isWhole ? null : range, signal)) {
            const wanted = chunk.subarray(0, to - at);
            at += wanted.length;
            tries = 1;
            yield wanted;
            if (at === to) return;
          }
          if (at < range.to) throw new Hiccup(`${briefly(url)} is shorter than its host says.`);
        } catch (thrown) {
          await backOff(thrown, tries++, signal);
        }
      }
    },
  };
}
