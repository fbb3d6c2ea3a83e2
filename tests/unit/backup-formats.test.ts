import { randomBytes } from 'node:crypto';
import { Ajv } from 'ajv';
import canonicalize from 'canonicalize';
import { unzipSync, zipSync } from 'fflate';
import { sha256 } from 'hash-wasm';
import { format, resolveConfig } from 'prettier';
import { beforeAll, describe, expect, test } from 'vitest';
import { aamsFolder } from '../../workers/agent/aams/folder.ts';
import {
  BACKUP_SCHEMA,
  ENCRYPTED_SCHEMA,
  type Backup,
} from '../../workers/agent/backup/format/schema.ts';
import { keyFrom, type BackupKey } from '../../workers/contracts/backup-key.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import { unwrap, type FailureCode } from '../../workers/contracts/failure.ts';
import eventsV1 from '../fixtures/events-v1.json' with { type: 'json' };
import { Device, rewritten } from '../support/backup-device.ts';

const PASSPHRASE = 'grüne Gießkanne';
const FACT = 'the boiler in Köln is serviced in März';

async function usedDevice(): Promise<Device> {
  const device = new Device();
  await device.tell(FACT);
  await device.corrections.add('landlord', 'Rent');
  await device.put('tax/fees.csv', 'a,1');
  await device.put('tax/fees.csv', 'a,2');
  await device.put('sum.txt', '3', 'agent');
  device.notes.push({ sha256: await sha256('3'), topic: 'page-1', text: '{"text":"three"}' });
  return device;
}

const bytesOf = async (blob: Blob) => Buffer.from(await blob.arrayBuffer());
const fileOf = (content: string | Uint8Array) => new File([Buffer.from(content)], 'given');
const warningsOf = async (file: File) =>
  unwrap(await new Device().api.openBackup(file, null)).summary.warnings;

async function repacked(zip: File, change: (members: Record<string, Uint8Array>) => unknown) {
  const members = unzipSync(await bytesOf(zip));
  change(members);
  return fileOf(zipSync(members));
}

let source: Device;
let key: BackupKey;
let made: Record<'json' | 'zip' | 'lockedJson' | 'lockedZip', File>;

beforeAll(async () => {
  [source, key] = [await usedDevice(), await keyFrom(PASSPHRASE)];
  made = {
    ...{ json: await source.backUp('json'), zip: await source.backUp('zip') },
    lockedJson: await source.backUp('json', key),
    lockedZip: await source.backUp('zip', key),
  };
});

describe('the formats', () => {
  test.for([
    ['backup-1', BACKUP_SCHEMA, 'json'],
    ['backup-1-encrypted', ENCRYPTED_SCHEMA, 'lockedJson'],
  ] as const)(
    'the published schema %s is current, and fits a backup',
    async ([name, schema, form]) => {
      const filepath = `public/schemas/${name}.schema.json`;
      const text = await format(JSON.stringify(schema), {
        ...(await resolveConfig(filepath)),
        filepath,
      });
      await expect(text).toMatchFileSnapshot(`../../${filepath}`);
      const isValid = new Ajv().compile(JSON.parse(text) as object);
      expect([isValid(JSON.parse(await made[form].text())), isValid({})]).toEqual([true, false]);
    },
  );

  test('the checksum is the SHA-256 of the canonical JSON of the other fields', async () => {
    const { checksum, ...rest } = JSON.parse(await made.json.text()) as Backup;
    expect(checksum).toBe(await sha256(canonicalize(rest) ?? ''));
  });

  test('a ZIP holds the files under their names, earlier versions, and the AAMS folder', async () => {
    const members = unzipSync(await bytesOf(made.zip));
    const texts = Object.entries(members).map(([path, bytes]) => [
      path,
      Buffer.from(bytes).toString(),
    ]);
    expect(Object.fromEntries(texts)).toMatchObject({
      'workspace/tax/fees.csv': 'a,2',
      [`versions/${await sha256('a,1')}`]: 'a,1',
      'artifacts/sum.txt': '3',
    });
    expect(Object.keys(members)).toEqual(
      expect.arrayContaining([...aamsFolder(await source.state()).keys()]),
    );
    expect((await source.clone()).notes).toEqual(source.notes);
  });

  test.for(['lockedJson', 'lockedZip'] as const)(
    '%s shows nothing, and opens with its passphrase in either Unicode form',
    async (form) => {
      const bytes = await bytesOf(made[form]);
      const shown = form === 'lockedZip' ? Buffer.concat(Object.values(unzipSync(bytes))) : bytes;
      expect(shown.toString()).not.toMatch(/boiler|fees|AGENT/);
      const device = new Device();
      await device.restore(made[form], 'replace', PASSPHRASE.normalize('NFD'));
      expect(await device.state()).toEqual({
        ...(await source.state()),
        ...(form === 'lockedJson' && { files: [] }),
      });
    },
  );

  test('two backups under one passphrase share no key', async () => {
    const checkOf = async (file: File) =>
      (JSON.parse(await file.text()) as { keyCheck: string }).keyCheck;
    expect(await checkOf(await source.backUp('json', key))).not.toBe(
      await checkOf(made.lockedJson),
    );
  });

  test('of a large encrypted backup, no part can be dropped or moved', async () => {
    const PART = 4 * 1024 * 1024 + 16;
    const device = new Device();
    await device.put('noise.bin', randomBytes(2 * PART + 100));
    const zip = await device.backUp('zip', key);
    expect(await new Device().restore(zip, 'replace', PASSPHRASE)).toMatchObject({
      files: { added: 1 },
    });
    for (const order of [
      [0, 1],
      [1, 0, 2],
    ]) {
      const forged = await repacked(zip, (members) => {
        const all = Buffer.from(members['encrypted.bin'] ?? []);
        members['encrypted.bin'] = Buffer.concat(
          order.map((at) => all.subarray(at * PART, (at + 1) * PART)),
        );
      });
      await expect(new Device().restore(forged, 'replace', PASSPHRASE)).rejects.toThrow(
        /data was altered/,
      );
    }
  });

  test('files of any name that the workspace allows come through a ZIP', async () => {
    const device = new Device();
    const names = [
      'a',
      'a ',
      ' a',
      'A',
      'a/b',
      'C:/x',
      'ä',
      'a\u0308',
      '\ud83d',
      'x/loupe-backup.json',
    ];
    for (const [at, name] of names.entries()) await device.put(name, 'x'.repeat(at));
    expect(await (await device.clone()).texts()).toEqual(await device.texts());
  });

  test('the log of a real task, and half a character, come through unchanged', async () => {
    const device = new Device();
    await device.database.sessions.add({
      id: 'session',
      number: 1,
      started: '2026-12-25T10:00:00.000Z',
    });
    await device.database.events.bulkAdd(eventsV1 as LogEvent[]);
    await device.entries.write({ kind: 'note', title: '\\ud83d', text: 'cut \ud83d' });
    expect(await warningsOf(await device.backUp())).toEqual([]);
    expect(await (await device.clone()).state()).toEqual(await device.state());
  });
});

describe('a backup that was saved again', () => {
  const reversed = (_: string, value: unknown) =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  const indented = (text: string) => JSON.stringify(JSON.parse(text), null, '\t');

  test.for<[string, (text: string) => string | Buffer]>([
    ['with a byte-order mark', (text) => `\ufeff${text}`],
    ['with CRLF and tabs', (text) => indented(text).replaceAll('\n', '\r\n')],
    [
      'on one line, with its keys in another order',
      (text) => JSON.stringify(JSON.parse(text, reversed)),
    ],
    ['with escapes for umlauts', (text) => text.replaceAll('ö', '\\u00f6')],
    ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['as big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['as ANSI', (text) => Buffer.from(text, 'latin1')],
  ])('%s restores', async ([, save]) => {
    const device = new Device();
    await device.restore(fileOf(save(await made.json.text())));
    expect(await device.state()).toEqual({ ...(await source.state()), files: [] });
    expect((await device.sessions.verify()).broken).toEqual([]);
  });

  test('restores though it is encrypted', async () => {
    const saved = `\ufeff${JSON.stringify(JSON.parse(await made.lockedJson.text(), reversed), null, 4)}`;
    expect(await new Device().restore(fileOf(saved), 'replace', PASSPHRASE)).toMatchObject({
      entries: { added: 1 },
    });
  });

  test('restores after it was unpacked, and its folder packed again', async () => {
    const members = Object.entries(unzipSync(await bytesOf(made.zip)));
    const device = new Device();
    await device.restore(
      fileOf(zipSync(Object.fromEntries(members.map(([path, it]) => [`My backup/${path}`, it])))),
    );
    expect(await device.texts()).toEqual(await source.texts());
  });

  test('restores the memory alone from the JSON of a ZIP, and says so', async () => {
    const json = fileOf(unzipSync(await bytesOf(made.zip))['loupe-backup.json'] ?? '');
    const device = new Device();
    await device.put('mine.txt', 'Mine.');
    await device.restore(json);
    expect(await warningsOf(json)).toEqual([{ kind: 'unpacked', count: 2 }]);
    expect(await device.texts()).toEqual({ 'mine.txt': ['Mine.'] });
  });
});

describe('a file that must not be restored', () => {
  const edited = async (file: File, from: string | RegExp, to: string) =>
    fileOf((await file.text()).replace(from, to));
  const half = (file: File) => new File([file.slice(0, file.size >> 1)], 'given');
  const withPayload = (change: object) =>
    rewritten(made.json, ({ events }) => Object.assign(events.at(-1)?.payload ?? {}, change));
  const flipped = async (zip: File, member: string) => {
    const bytes = await bytesOf(zip);
    const name = bytes.indexOf(member);
    const at = name + member.length + bytes.readUInt16LE(name - 2) + 4;
    return fileOf(bytes.fill(bytes.readUInt8(at) ^ 0x10, at, at + 1));
  };

  test.for<[string, () => File | Promise<File>, FailureCode, RegExp, string?]>([
    ['JSON that is cut off', () => half(made.json), 'bad-backup', /cut off/],
    [
      'JSON that is cut off behind a record',
      () => edited(made.json, /\n\],\n"entries"[^]*/, ''),
      'bad-backup',
      /cut off/,
    ],
    ['a ZIP that is cut off', () => half(made.zip), 'bad-backup', /cut off/],
    [
      'encrypted JSON that is cut off',
      () => half(made.lockedJson),
      'bad-backup',
      /cut off/,
      PASSPHRASE,
    ],
    [
      'an encrypted ZIP that is cut off',
      () => half(made.lockedZip),
      'bad-backup',
      /cut off/,
      PASSPHRASE,
    ],
    [
      'JSON with a slip in it',
      () => edited(made.json, /\n}\n$/, ',\n}\n'),
      'bad-backup',
      /not valid JSON/,
    ],
    [
      'an altered word',
      () => edited(made.json, /März(?!.*März)/s, 'April'),
      'bad-backup',
      /altered.*checksum/,
    ],
    [
      'a removed checksum',
      () => edited(made.json, /,\n"checksum".*/, ''),
      'bad-backup',
      /altered.*checksum/,
    ],
    [
      'an altered file',
      () => repacked(made.zip, (it) => (it['artifacts/sum.txt'] = Buffer.from('4'))),
      'bad-backup',
      /sum.txt was altered/,
    ],
    [
      'a removed file',
      () => repacked(made.zip, (it) => delete it['artifacts/sum.txt']),
      'bad-backup',
      /sum.txt is missing/,
    ],
    [
      'a flipped bit in the AAMS folder',
      () => flipped(made.zip, 'AGENT.json'),
      'bad-backup',
      /AGENT.json was altered/,
    ],
    [
      'a flipped bit in the ciphertext',
      () => flipped(made.lockedZip, 'encrypted.bin'),
      'bad-backup',
      /altered/,
      PASSPHRASE,
    ],
    [
      'an altered salt',
      () => edited(made.lockedJson, /(?<=fileSalt":")..../, 'AAAA'),
      'bad-backup',
      /altered/,
      PASSPHRASE,
    ],
    [
      'a wrong passphrase',
      () => made.lockedZip,
      'wrong-passphrase',
      /passphrase .* is wrong/,
      'Grüne Gießkanne',
    ],
    ['no passphrase', () => made.lockedJson, 'no-passphrase', /is encrypted/],
    [
      'a newer format',
      () => edited(made.json, '"version": 1', '"version": 2'),
      'newer-backup',
      /newer version.*format 2/,
    ],
    [
      'a newer encrypted format',
      () => edited(made.lockedJson, '"version": 1', '"version": 7'),
      'newer-backup',
      /format 7/,
    ],
    ['an empty file', () => fileOf(''), 'not-a-backup', /empty/],
    ['a table', () => fileOf('a,b\n1,2\n'), 'not-a-backup', /neither JSON nor a ZIP/],
    ['other JSON', () => fileOf('{"version": 3, "session": "x"}'), 'not-a-backup', /another kind/],
    ['JSON null', () => fileOf('null'), 'not-a-backup', /another kind/],
    [
      'another ZIP',
      () => fileOf(zipSync({ 'a.txt': Buffer.from('a') })),
      'not-a-backup',
      /without loupe-backup.json/,
    ],
    ...['../evil.txt', 'workspace/../../evil.txt', '..\\evil.txt', '/evil.txt'].map(
      (path): [string, () => Promise<File>, FailureCode, RegExp] => [
        `a ZIP with the path ${path}`,
        () => repacked(made.zip, (it) => (it[path] = Buffer.from('x'))),
        'bad-backup',
        /unsafe path .*evil.txt/,
      ],
    ),
    [
      'a file named out of its folder',
      () =>
        rewritten(
          made.json,
          (it) =>
            (it.files = [{ name: 'a/../b', size: 0, origin: 'user', sha256: '0'.repeat(64) }]),
        ),
      'bad-backup',
      /files\/0\/name/,
    ],
    [
      'a session id that is a path',
      () =>
        rewritten(made.json, ({ sessions }) => Object.assign(sessions[0] ?? {}, { id: '../x' })),
      'bad-backup',
      /sessions\/0\/id/,
    ],
    [
      'a day that does not exist',
      () => rewritten(made.json, (it) => (it.created = '2026-13-01T00:00:00.000Z')),
      'bad-backup',
      /created/,
    ],
    [
      'an entry twice',
      () => rewritten(made.json, ({ entries }) => entries.push(...entries)),
      'bad-backup',
      /two of its entries/,
    ],
    [
      'an answer without its fields',
      () => withPayload({ outcome: { status: 'done', answer: {} } }),
      'bad-backup',
      /events\/1\/payload\/outcome/,
    ],
    [
      'a failure that no view knows',
      () => withPayload({ outcome: { status: 'failed', failure: { code: 'x', message: '' } } }),
      'bad-backup',
      /failure\/code/,
    ],
    [
      'a stray field that a view would read',
      () => withPayload({ model: null }),
      'bad-backup',
      /payload\/model/,
    ],
  ])(
    '%s is refused by its cause, and changes nothing',
    async ([, make, code, cause, passphrase]) => {
      const device = new Device();
      await device.tell('the spare key is with Ada');
      const before = await device.dump();
      await expect(device.restore(await make(), 'replace', passphrase)).rejects.toMatchObject({
        code,
        message: expect.stringMatching(cause) as string,
      });
      expect([await device.dump(), device.bytes.size]).toEqual([before, 0]);
    },
  );
});

describe('a profile that is itself damaged', () => {
  test('is backed up and restored with its broken chain, and a whole copy mends it', async () => {
    const device = await source.clone();
    await device.database.events
      .filter(({ seq }) => seq === 0)
      .modify((event) => void Object.assign(event.payload, { text: 'Other words' }));
    expect(await warningsOf(await device.backUp())).toEqual([{ kind: 'broken-chain', count: 1 }]);
    const copy = await device.clone();
    expect(await copy.state()).toEqual(await device.state());
    await copy.mergeFrom(source);
    expect(await copy.state()).toEqual(await source.state());
  });

  test('sets apart a record that no restore would take, and its session still opens', async () => {
    const device = await source.clone();
    await device.database.events
      .filter(({ seq }) => seq === 0)
      .modify((event) => void Object.assign(event.payload, { model: 'Lost' }));
    const backup = await device.backUp('json');
    expect(await backup.text()).toMatch(/"unreadable": \[\n.*"Lost"/);
    expect(await warningsOf(backup)).toContainEqual({ kind: 'unreadable', count: 1 });
    expect(await new Device().restore(backup)).toMatchObject({
      entries: { added: 1 },
      events: { added: 1 },
    });
  });

  test('gives the last whole version of a file whose bytes are lost', async () => {
    const device = await source.clone();
    device.bytes.set(await sha256('a,2'), Buffer.from('a,?'));
    device.bytes.delete(await sha256('3'));
    expect(await warningsOf(await device.backUp())).toEqual([{ kind: 'lost-bytes', count: 2 }]);
    expect(await (await device.clone()).texts()).toEqual({ 'tax/fees.csv': ['a,1'] });
    await device.restore(made.zip, 'merge');
    expect(await device.texts()).toEqual(await source.texts());
  });
});
