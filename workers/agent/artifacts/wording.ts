/** What an answer says of a file that was kept. */

import type { Wording } from '../text/language.ts';

export const WROTE: Wording<[string]> = {
  en: (file) => `Wrote ${file}:`,
  de: (file) => `${file} geschrieben:`,
};

export const TAKEN: Wording<[string]> = {
  en: (file) => `${file} already exists and was left as it is.`,
  de: (file) => `${file} gibt es schon; die Datei blieb unverändert.`,
};
