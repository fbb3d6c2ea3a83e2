/** Data as each released format stores it. Never edit a sample: add one for the next version. */
import { readFile } from 'node:fs/promises';
import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { Preferences } from '../../app/state/preferences.ts';
import { CorrectionStore } from '../../workers/agent/aams/corrections.ts';
import { Database } from '../../workers/agent/aams/database.ts';
import { EventLog, firstBrokenLink } from '../../workers/agent/aams/event-log.ts';
import { CACHES } from '../../workers/contracts/caches.ts';
import { manifestKey, partKey } from '../../workers/contracts/installed.ts';
import { isManifest } from '../../workers/contracts/models.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import databaseV3 from '../fixtures/database-v3.json' with { type: 'json' };
import eventsV1 from '../fixtures/events-v1.json' with { type: 'json' };
import { Device } from '../support/backup-device.ts';

test('a database of version 1 opens whole', async () => {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const file = { name: 'sum.txt', size: 4, origin: 'agent', sha256: 'f'.repeat(64) };
  const old = new Dexie('loupe', storage);
  old
    .version(1)
    .stores({ sessions: 'id, number', events: 'id, &[session+seq], task', files: 'name' });
  await old
    .table('sessions')
    .add({ id: 'session', number: 1, started: '2026-12-25T10:00:00.000Z' });
  await old.table('events').bulkAdd(eventsV1);
  await old.table('files').add(file);
  old.close();

  const database = new Database(storage);
  const log = new EventLog(database);
  const events = await log.read(await log.currentSession());
  expect(await firstBrokenLink(events)).toBeNull();
  expect(reportOf(events)).toMatchObject({ status: 'done', value: 287, artifacts: ['sum.txt'] });
  expect(await database.files.toArray()).toEqual([file]);
});

test('the corrections of a version 2 database are kept', async () => {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const old = new Dexie('loupe', storage);
  const stores = { sessions: 'id, number', events: 'id, &[session+seq], task', files: 'name' };
  old.version(2).stores({ ...stores, corrections: 'key' });
  await old.table('corrections').add({ key: 'landlord', categories: ['Home', 'Rent'] });
  old.close();
  const corrections = await new CorrectionStore(new Database(storage)).all();
  expect([...corrections]).toEqual([['landlord', ['Home', 'Rent']]]);
});

/** The samples of database 3 and of backup format 1 are of one profile. */
async function expectSampleMemory({ entries, sessions, corrections, database }: Device) {
  expect((await entries.find({ text: '', kind: null, limit: 9 })).entries).toMatchObject([
    { text: 'Tea is at four, in the Küche.', pinned: true, earlier: [{ text: 'tea is at five' }] },
  ]);
  expect(await sessions.verify()).toEqual({ sessions: 2, events: 12, erased: 4, broken: [] });
  expect([...(await corrections.all())]).toEqual([['landlord', ['Rent']]]);
  expect(await database.forgotten.count()).toBe(1);
}

test('a database of version 3 opens whole, and rolls back to its safety snapshot', async () => {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const old = new Dexie('loupe', storage);
  old.version(3).stores({
    ...{ sessions: 'id, number', events: 'id, &[session+seq], task', files: 'name' },
    ...{
      corrections: 'key',
      entries: 'id',
      forgotten: 'id',
      meanings: 'id',
      snapshot: 'id',
      snapshotParts: '++',
    },
  });
  for (const [table, records] of Object.entries(databaseV3))
    await old.table(table).bulkAdd(records);
  old.close();

  const device = new Device(new Database(storage));
  await expectSampleMemory(device);
  expect(await device.database.files.toArray()).toEqual(databaseV3.files);
  expect(await device.database.traces.orderBy('[time+characters]').count()).toBe(0);
  expect(await device.api.rollBack()).toMatchObject({ ok: true });
  expect((await device.requestsIn(await device.log.currentSession())).at(-1)).toBe('Go left');
  expect(await device.sessions.verify()).toMatchObject({ sessions: 1, broken: [] });
});

test.for(['plain.json', 'plain.zip', 'encrypted.json', 'encrypted.zip'])(
  'the backup %s of format 1 restores whole',
  async (name) => {
    const device = new Device();
    const file = new File([await readFile(`tests/fixtures/backups-v1/${name}`)], name);
    await device.restore(file, 'replace', 'sample passphrase');
    await expectSampleMemory(device);
    const texts = { 'sum.txt': ['3\n'], 'tax/fees.csv': ['Who;Fee\nAnn;3\n', 'Who;Fee\nAnn;2\n'] };
    expect([await device.database.files.toArray(), await device.texts()]).toEqual(
      name.endsWith('.zip') ? [databaseV3.files, texts] : [[], {}],
    );
  },
);

test('a model manifest of format 1 counts, unless a name in it could leave its folder', () => {
  const files = [{ name: 'model.gguf', size: 1, sha256: 'f'.repeat(64) }];
  const manifest = {
    format: 1,
    id: 'smollm2-135m',
    name: 'SmolLM2 135M',
    layout: 'gguf',
    revision: 'abc',
    files,
  };
  expect(isManifest(manifest)).toBe(true);
  expect(isManifest({ ...manifest, revision: '..' })).toBe(false);
  expect(isManifest({ ...manifest, files: [{ ...files[0], name: '../x' }] })).toBe(false);
});

test('the files of an installed model keep their keys in the cache', () => {
  const model = { id: 'm', revision: 'r', layout: 'gguf' } as const;
  expect([CACHES.models, manifestKey('m'), partKey(model, 'model.gguf', 16)]).toEqual([
    'loupe/models',
    'https://models.loupe.invalid/m/model.json',
    'https://models.loupe.invalid/m/resolve/r/model.gguf/16',
  ]);
});

test('preferences are read, and damaged ones give the defaults', () => {
  const holding = (text: string) =>
    new Preferences({ getItem: () => text, setItem: () => undefined }, ['fr', 'de-AT']);
  expect(
    holding('{"engine":{"engine":"auto","model":"smollm2-135m"},"language":"en"}'),
  ).toMatchObject({
    language: 'en',
    chosen: { engine: { model: 'smollm2-135m' }, theme: 'system' },
  });
  expect(holding('{"eng')).toMatchObject({
    language: 'de',
    chosen: { engine: { engine: 'demo' } },
  });
});
