/** What the tools share that delete or rename a file. */

import { Fault } from '../../contracts/failure.ts';
import type { Wording } from '../text/language.ts';
import type { Workspace } from '../workspace/workspace.ts';

export const LEFT: Wording<[string]> = {
  en: (files) => `Not approved, so nothing was changed: ${files}.`,
  de: (files) => `Nicht freigegeben, daher unverändert: ${files}.`,
};

export const ASKED = {
  en: 'A file is changed only with your approval.',
  de: 'Eine Datei wird nur mit deiner Freigabe geändert.',
};

/** A sample is not stored, and comes back under the same name once the user has no files. */
export const isStored = async (workspace: Workspace, file: string) =>
  (await workspace.list()).some(({ name, origin }) => name === file && origin !== 'sample');

export const notStored = (file: string) =>
  new Fault('missing-file', `${file} is not one of your files. A sample cannot be changed.`);
