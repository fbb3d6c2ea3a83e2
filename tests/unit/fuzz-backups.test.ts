import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { documentOf } from '../../workers/agent/backup/format/document.ts';
import { attempt } from '../../workers/contracts/failure.ts';
import { Device } from '../support/backup-device.ts';
import { fuzz, noise } from '../support/fuzz.ts';

const REFUSALS = ['not-a-backup', 'bad-backup', 'newer-backup', 'no-passphrase'];

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`);

/** What is taken must not spoil the next backup. */
async function expectMergedOrRefused(content: Blob | Uint8Array<ArrayBuffer> | string) {
  const device = new Device();
  const result = await attempt(() => device.restore(new File([content], 'given'), 'merge'));
  if (!result.ok) return expect(REFUSALS, result.error.message).toContain(result.error.code);
  const next = await device.api.openBackup(await device.backUp('json'), null);
  expect(next).toMatchObject({ ok: true });
}

/** A ZIP's directory is at its end, so places count from there. */
const overwrite = fc.tuple(fc.oneof(fc.nat(500), fc.nat(9999)), fc.constantFrom(0, 1, 8, 127, 255));

fuzz(
  'a backup with damaged bytes is merged, or refused as damaged',
  40,
  fc.tuple(
    fc.constantFrom('plain.zip', 'plain.json', 'encrypted.zip'),
    fc.array(overwrite, { minLength: 1, maxLength: 4 }),
  ),
  ([name, overwrites]) => {
    const bytes = Uint8Array.from(fixture(`backups-v1/${name}`));
    for (const [place, byte] of overwrites) bytes[bytes.length - 1 - (place % bytes.length)] = byte;
    return expectMergedOrRefused(bytes);
  },
);

type Place = [holder: Record<string, unknown>, key: string];

const placesIn = (value: unknown): Place[] =>
  value instanceof Object
    ? Object.entries(value).flatMap(([key, inner]) => [[value, key] as Place, ...placesIn(inner)])
    : [];

const odd = fc.oneof(
  noise,
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(undefined, -1, 0, 0.5, 2 ** 53, 1e308, '2025-13-45T25:61:61.000Z'),
);

/** Puts an odd value in one place, or else the value of another place of the same name. */
const edit = fc.tuple(fc.nat(9999), fc.oneof(fc.record({ odd }), fc.record({ from: fc.nat(99) })));

fuzz(
  'so is one with changed values and the checksum that fits them',
  60,
  fc.tuple(
    fc.constantFrom('backups-v1/plain.json', 'prototype-export.json'),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
  ),
  async ([name, edits]) => {
    const document = JSON.parse(fixture(name).toString()) as object;
    const places = placesIn(document);
    for (const [at, put] of edits) {
      const [holder = {}, key = ''] = places[at % places.length] ?? [];
      const namesakes = places.filter(([, other]) => other === key);
      holder[key] = structuredClone(
        'odd' in put ? put.odd : namesakes[put.from % namesakes.length]?.[0][key],
      );
    }
    const edited = JSON.parse(JSON.stringify({ ...document, checksum: undefined })) as object;
    await expectMergedOrRefused(await documentOf(edited));
  },
);
