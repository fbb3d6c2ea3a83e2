import { asJsonLines, capturedIn } from '../../workers/contracts/capture.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { withProfile } from '../driver.ts';
import { EXIT } from '../exit.ts';
import { say } from '../progress.ts';

export async function capture({ profile }: { profile?: string }): Promise<number> {
  if (!profile) throw new Fault('bad-input', 'Name the --profile whose session is to be exported.');
  const events = await withProfile(profile, (app) => app.call('session'));
  const lines = capturedIn(events);
  process.stdout.write(asJsonLines(lines));
  say(`${lines.length} checked decisions. They hold your words, and parts of your files.`);
  return EXIT.done;
}
