import type { Changes } from '../../workers/contracts/backup.ts';
import { attempt, Fault, unwrap } from '../../workers/contracts/failure.ts';
import { passphraseOf, type PassphraseOptions } from '../backup/passphrase.ts';
import { contentsText, printChanges, sayWarnings } from '../backup/wording.ts';
import { withProfile } from '../driver.ts';
import { EXIT } from '../exit.ts';
import { say } from '../progress.ts';
import { factsOf } from '../task-files.ts';

interface RestoreOptions extends PassphraseOptions {
  profile?: string;
  merge?: boolean;
  rollback?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const DONE = {
  replace: 'Restored. `loupe restore --rollback` undoes it.',
  merge: 'Merged. `loupe restore --rollback` undoes it.',
  rollback: 'Rolled back. Another rollback undoes that.',
};

function print(
  report: { mode: keyof typeof DONE; changes: Changes },
  options: RestoreOptions,
): void {
  const { mode, changes } = report;
  if (options.json) return console.log(JSON.stringify({ ...report, isDryRun: !!options.dryRun }));
  printChanges(changes);
  if (!changes.isAny) console.log('Nothing to change: the profile already holds all of it.');
  else console.log(options.dryRun ? 'A dry run: nothing was changed.' : DONE[mode]);
}

async function restoreFile(path: string, options: RestoreOptions): Promise<void> {
  if (!(await factsOf(path)).isFile())
    throw new Fault('bad-file', `${path} is not a regular file.`);
  const passphrase = await passphraseOf(options);
  const mode = options.merge ? 'merge' : 'replace';
  const result = await withProfile(options.profile, async (app) => {
    await app.pick(path);
    return attempt(() =>
      app.call('restorePicked', { mode, passphrase, isDryRun: !!options.dryRun }),
    );
  });
  if (!result.ok && result.error.code === 'no-passphrase') {
    const way = 'Give it in LOUPE_PASSPHRASE, or with --passphrase-file.';
    throw new Fault('no-passphrase', `${result.error.message} ${way}`);
  }
  if (!result.ok && result.error.code === 'worker-died') {
    const state =
      'The profile holds either all of the backup or none of it. Run the command again.';
    throw new Fault('worker-died', `${result.error.message}\n${state}`);
  }
  const report = unwrap(result);
  const { backup } = report;
  const kind =
    backup.form === 'prototype' ? 'An export of webgpu-agent, which is always merged,' : 'A backup';
  say(`${kind} of ${backup.created}: ${contentsText(backup)}.`);
  sayWarnings(backup);
  print(report, options);
}

export async function restore(path: string | undefined, options: RestoreOptions): Promise<number> {
  const { profile, rollback = false, dryRun = false } = options;
  if (rollback === (path !== undefined))
    throw new Fault('bad-input', 'Name either a backup file, or --rollback.');
  if (!profile && (rollback || !dryRun))
    throw new Fault('bad-input', 'Name the --profile that is to be restored.');
  if (path !== undefined) {
    await restoreFile(path, options);
  } else {
    const changes = await withProfile(profile, (app) => app.call('rollBack', dryRun));
    print({ mode: 'rollback', changes }, options);
  }
  return EXIT.done;
}
