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

/** ZIP tools drop spaces at the end of a name, and change its Unicode form. */
const survivesPacking = (name: string) => name === name.toWellFormed().normalize().trimEnd();

/** Where each version lies in a ZIP: the present one under its name, any other under its hash. */
export function pathsOf(files: readonly StoredFile[]): Map<string, Version> {
  const paths = new Map<string, Version>();
  const byHash = (version: Version) => paths.set(`versions/${version.sha256}`, version);
  for (const file of files) {
    const folder = file.origin === 'agent' ? 'artifacts' : 'workspace';
    if (survivesPacking(file.name)) paths.set(`${folder}/${file.name}`, file);
    else byHash(file);
    file.earlier?.forEach(byHash);
  }
  return paths;
}
