export interface FileEntry {
  name: string;
  size: number;
  origin: 'user' | 'agent' | 'sample';
}

/** A file is read whole, so this bounds the agent worker's memory. */
export const MAX_FILE_BYTES = 20_000_000;

export function tooLargeMessage(name: string, size: number): string {
  const megabytes = (bytes: number) => `${Math.ceil(bytes / 1e6)} MB`;
  return `${name} has ${megabytes(size)}; the limit is ${megabytes(MAX_FILE_BYTES)} a file.`;
}
