import { abortable } from '../../workers/contracts/abort.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { extensionOf } from '../../workers/contracts/files.ts';
import { downloadBackup } from '../backup/download.ts';
import { passphraseOf, type PassphraseOptions } from '../backup/passphrase.ts';
import { targetAt, writeWhole } from '../backup/target.ts';
import { contentsText, sayWarnings } from '../backup/wording.ts';
import { withProfile } from '../driver.ts';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { printable } from '../output.ts';
import { say } from '../progress.ts';

interface BackupOptions extends PassphraseOptions {
  profile?: string;
  force?: boolean;
  json?: boolean;
}

export async function backup(path: string, options: BackupOptions): Promise<number> {
  const { profile, force, json } = options;
  if (!profile) throw new Fault('bad-input', 'Name the --profile that is to be backed up.');
  const form = extensionOf(path);
  if (form !== 'json' && form !== 'zip')
    throw new Fault(
      'bad-input',
      `${path} must end in .json, for the memory, or in .zip, for the files too.`,
    );
  const passphrase = await passphraseOf(options);
  const target = await targetAt(path);
  const keepTarget = (why: string) =>
    new Fault('bad-input', `${why} Choose another name, or overwrite it with --force.`);
  if (target.holds === 'other' && !force)
    throw keepTarget(`${path} exists, and is no Loupe backup.`);

  const stop = interruption();
  const summary = await withProfile(profile, async (app) => {
    const { summary, content } = await abortable(downloadBackup(app, form, passphrase), stop);
    if (Object.values(summary.counts).every((count) => count === 0)) {
      // Most likely the profile's name was mistyped.
      const isEmpty = `The profile ${profile} holds nothing`;
      if (target.holds === 'backup' && !force)
        throw keepTarget(`${isEmpty}, and ${path} is an earlier backup.`);
      say(`Warning: ${isEmpty}.`);
    }
    await writeWhole(target, content, stop);
    return summary;
  });
  sayWarnings(summary);
  const saved = `Saved ${path}${summary.isEncrypted ? ', encrypted' : ''}: ${contentsText(summary)}.`;
  console.log(json ? JSON.stringify(summary) : printable(saved));
  return EXIT.done;
}
