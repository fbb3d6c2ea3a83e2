import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { RestoreReport } from '../../workers/contracts/backup.ts';
import { Device } from '../support/backup-device.ts';
import { loupe } from '../support/command-line.ts';
import { needBrowser } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';

test('a profile is restored, backed up encrypted, and rolled back', async (context) => {
  needBrowser(context);
  const cwd = await scratchFolder();
  const run = (values: string[], env?: Record<string, string>) =>
    loupe([...values, '--profile', 'home'], { cwd, env });
  const source = new Device();
  await source.tell('tea is at five');
  await source.put('fees.csv', 'Who,Fee\nAnn,2\n');
  await source.put('fees.csv', 'Who,Fee\nAnn,3\n');
  await writeFile(join(cwd, 'in.zip'), (await source.backUp()).stream());
  await writeFile(join(cwd, 'words.txt'), '\ufeffblue kettle\r\n');

  expect(await run(['restore', 'in.zip'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/files +1 +0 +0\nRestored/) as string,
  });
  expect(await run(['backup', 'out.zip', '--passphrase-file', 'words.txt'])).toMatchObject({
    status: 0,
    stdout: 'Saved out.zip, encrypted: 1 memory entry, 1 session, 2 events, 1 file.\n',
  });
  const out = await readFile(join(cwd, 'out.zip'));
  const copy = new Device();
  await copy.restore(new File([out], 'out.zip'), 'replace', 'blue kettle');
  expect([await copy.state(), await copy.texts()]).toEqual([
    await source.state(),
    await source.texts(),
  ]);
  expect((await stat(join(cwd, 'out.zip'))).mode & 0o077).toBe(0);

  expect(await run(['restore', 'out.zip'], { LOUPE_PASSPHRASE: 'red kettle' })).toMatchObject({
    status: 2,
    stderr: 'loupe: The passphrase for out.zip is wrong.\n',
  });
  const dryRun = await run([
    'restore',
    join(process.cwd(), 'tests/fixtures/prototype-export.json'),
    '--dry-run',
    '--json',
  ]);
  expect(JSON.parse(dryRun.stdout) as RestoreReport).toMatchObject({
    mode: 'merge',
    changes: { entries: { added: 3, removed: 0 } },
  });
  expect((await run(['restore', '--rollback'])).stdout).toMatch(
    /entries +0 +0 +1\n[^]*Rolled back/,
  );

  expect(await run(['backup', 'out.zip'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds nothing') as string,
  });
  expect(await readFile(join(cwd, 'out.zip'))).toEqual(out);
  expect((await readdir(cwd)).sort()).toEqual(['home', 'in.zip', 'out.zip', 'words.txt']);
});

test.for<[string, RegExp, Record<string, string>?]>([
  ['backup new.json', /--profile/],
  ['backup new.txt --profile p', /must end in .json/],
  ['backup nowhere/new.json --profile p', /folder does not exist/],
  ['backup notes.json --profile p', /exists, and is no Loupe backup/],
  ['backup new.json --profile p', /LOUPE_PASSPHRASE is empty/, { LOUPE_PASSPHRASE: '' }],
  ['restore notes.json', /--profile/],
  ['restore missing.json --profile p', /no such file/],
  ['restore notes.json --rollback --profile p', /either a backup file, or --rollback/],
])('loupe %s is bad usage, and touches nothing', async ([line, cause, env]) => {
  const cwd = await scratchFolder();
  await writeFile(join(cwd, 'notes.json'), '{"mine": true}');
  expect(await loupe(line.split(' '), { cwd, env })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause) as string,
  });
  expect(await readdir(cwd)).toEqual(['notes.json']);
});
