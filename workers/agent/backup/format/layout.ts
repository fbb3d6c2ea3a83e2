/** The names within a backup. They are a stored format: none ever changes. */
import { BACKUP_MARK } from '../../../contracts/backup.ts';
import type { StoredFile, Version } from '../../workspace/file-store.ts';

export const FORMAT = BACKUP_MARK;
export const ENCRYPTED_FORMAT = `${BACKUP_MARK}-encrypted` as const;

/** Goes up whenever a backup may hold what an earlier release would refuse or misread. */
export const FORMAT_VERSION = 1;

export const DOCUMENT_PATH = `${BACKUP_MARK}.json`;
export const CIPHERTEXT_PATH = 'encrypted.bin';

/** The document is parsed as one text, and JavaScript's longest has about 536 million characters. */
export const MOST_DOCUMENT_BYTES = 500_000_000;

/** Where each version lies in a ZIP: the present one under its name, an earlier one under its hash. */
export function pathsOf(files: readonly StoredFile[]): Map<string, Version> {
  const paths = new Map<string, Version>();
  for (const file of files) {
    paths.set(`${file.origin === 'agent' ? 'artifacts' : 'workspace'}/${file.name}`, file);
    for (const version of file.earlier ?? []) paths.set(`versions/${version.sha256}`, version);
  }
  return paths;
}
