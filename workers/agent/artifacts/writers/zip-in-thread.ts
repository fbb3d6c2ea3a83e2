import { zipSync, type Zippable } from 'fflate';

/** The build gives this to write-excel-file, whose own would start a worker, which this thread may not. */
export default function zipInThread(files: Zippable): Promise<ArrayBufferLike> {
  return Promise.resolve(zipSync(files).buffer);
}
