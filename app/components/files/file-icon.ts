import { FileCheck, FileSpreadsheet, FileText } from 'lucide';
import type { FileEntry } from '../../../workers/contracts/files.ts';
import { icon } from '../icon.ts';

export function fileIcon({ name, origin }: FileEntry) {
  if (origin === 'agent') return icon(FileCheck);
  return icon(/\.(csv|tsv|xls[xm])$/i.test(name) ? FileSpreadsheet : FileText);
}
