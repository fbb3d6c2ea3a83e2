/** The one source of the backup's types, of its validators, and of the schemas in public/schemas. */
import { Type, type Static } from '@sinclair/typebox';
import { KEY_ITERATIONS } from '../../../contracts/backup-key.ts';
import { MAX_FILE_BYTES } from '../../../contracts/files.ts';
import { MEMORY_KINDS } from '../../../contracts/memory.ts';
import { event } from './event-schema.ts';
import { ENCRYPTED_FORMAT, FORMAT, FORMAT_VERSION } from './layout.ts';
import { skill } from './plan-schema.ts';
import { run } from './run-schema.ts';
import {
  count,
  definitions,
  flag,
  id,
  mapOf,
  named,
  oneOf,
  sha256,
  text,
  texts,
  time,
} from './schema-parts.ts';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

/** More would let a file keep the device busy for minutes. */
const MOST_ITERATIONS = 10_000_000;

const session = Type.Object({
  id,
  number: count,
  started: time,
  title: Type.Optional(text),
  status: Type.Optional(oneOf('open', 'closed', 'archived')),
  changed: Type.Optional(time),
  branchOf: Type.Optional(id),
});

const entry = Type.Object({
  id,
  kind: oneOf(...MEMORY_KINDS),
  title: text,
  text,
  tags: texts,
  origin: Type.Union([
    Type.Object({ by: Type.Literal('chat'), session: id, task: id }),
    Type.Object({ by: Type.Literal('user') }),
    Type.Object({ by: Type.Literal('session'), session: id }),
    Type.Object({ by: Type.Literal('import'), from: text }),
  ]),
  created: time,
  supersedes: Type.Array(id),
  pinned: flag,
  changed: time,
  skill: Type.Optional(skill),
});

const benchmark = Type.Object({
  ...Type.Omit(entry, ['kind', 'skill']).properties,
  kind: Type.Literal('benchmark'),
  run,
});

const tableCorrections = Type.Object({
  separator: Type.Optional(text),
  decimalMark: Type.Optional(oneOf('.', ',')),
  dateOrder: Type.Optional(oneOf('day-first', 'month-first')),
  headerRow: Type.Optional(count),
});

const version = {
  size: Type.Integer({ minimum: 0, maximum: MAX_FILE_BYTES }),
  origin: oneOf('user', 'agent'),
  sha256,
  corrections: Type.Optional(named('tableCorrections', mapOf(tableCorrections))),
};

const file = Type.Object({
  name: Type.String({
    description: 'Slashes part its folders. No part is empty, or only dots and spaces.',
    pattern: '^(?!([^/]*/)*[.\\s]*(/|$))[^\\\\\\u0000-\\u001f\\u007f-\\u009f]+$',
  }),
  ...version,
  earlier: Type.Optional(Type.Array(Type.Object(version))),
});

const note = Type.Object({ sha256, topic: Type.String({ pattern: '^[\\w-]{1,100}$' }), text });

const checksum = Type.String({
  description: 'SHA-256, in hex, of the canonical JSON (RFC 8785) of all other fields.',
  pattern: '^[0-9a-f]{64}$',
});

export const BACKUP_SCHEMA = Type.Object(
  {
    format: Type.Literal(FORMAT),
    version: Type.Literal(FORMAT_VERSION),
    created: time,
    sessions: Type.Array(session),
    events: Type.Array(event),
    entries: Type.Array(entry),
    benchmarks: Type.Optional(
      Type.Array(benchmark, {
        description:
          'Runs of the ladder. They are apart from the entries, so a release without the ladder passes over them.',
      }),
    ),
    forgotten: Type.Array(Type.Object({ id, time })),
    corrections: Type.Array(Type.Object({ key: text, categories: texts })),
    files: Type.Optional(
      Type.Array(file, { description: 'Only in a ZIP, which holds their bytes.' }),
    ),
    notes: Type.Optional(Type.Array(note, { description: 'Text that was recognised in files.' })),
    lost: Type.Optional(
      Type.Array(text, { description: "A file's name for each version that could not be read." }),
    ),
    unreadable: Type.Optional(
      Type.Array(Type.Unknown(), {
        description: 'Stored records that do not fit this schema. A restore leaves them out.',
      }),
    ),
    checksum,
  },
  { $schema: DRAFT, title: 'Loupe backup', definitions },
);

const base64 = Type.String({ pattern: '^[A-Za-z0-9+/]*={0,2}$' });

export const ENCRYPTED_SCHEMA = Type.Object(
  {
    format: Type.Literal(ENCRYPTED_FORMAT),
    version: Type.Literal(FORMAT_VERSION),
    encryption: Type.Object({
      scheme: Type.Literal('PBKDF2-SHA-256/HKDF-SHA-256/AES-256-GCM'),
      iterations: Type.Integer({ minimum: KEY_ITERATIONS, maximum: MOST_ITERATIONS }),
      passphraseSalt: base64,
      fileSalt: base64,
      size: count,
    }),
    keyCheck: base64,
    parts: Type.Optional(
      Type.Array(base64, { description: 'Left out in a ZIP, which holds them as one file.' }),
    ),
    checksum,
  },
  { $schema: DRAFT, title: 'Loupe backup, encrypted' },
);

export type Backup = Static<typeof BACKUP_SCHEMA>;
export type Contents = Omit<Backup, 'checksum'>;
export type EncryptedBackup = Static<typeof ENCRYPTED_SCHEMA>;
