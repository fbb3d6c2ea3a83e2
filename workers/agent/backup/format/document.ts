/** A backup's JSON. Its checksum covers the values, so an editor may change how they are spelled. */
import { createSHA256 } from 'hash-wasm';
import { BACKUP_MARK } from '../../../contracts/backup.ts';
import { Fault, messageOf } from '../../../contracts/failure.ts';
import { canonicalOf } from '../../aams/canonical.ts';
import { batchesOf } from '../../aams/groups.ts';
import { pacer } from '../../aams/pacer.ts';
import { decode } from '../../workspace/readers/text.ts';
import { compare } from '../state.ts';
import { FORMAT_VERSION, MOST_DOCUMENT_BYTES } from './layout.ts';
import { cutOff, damaged, unrelated } from './refusals.ts';

const RECORDS_A_PIECE = 500;
const LIMIT = `${MOST_DOCUMENT_BYTES / 1e6} MB`;

const fieldsOf = (document: object) =>
  Object.entries<unknown>({ ...document }).filter(([, value]) => value !== undefined);

/** The hash of the canonical JSON, which is fed in record by record and never held whole. */
async function checksumOf(contents: object): Promise<string> {
  const hasher = await createSHA256();
  const pace = pacer();
  const fields = fieldsOf(contents).sort(([a], [b]) => compare(a, b));
  for (const [at, [key, value]] of fields.entries()) {
    hasher.update(`${at === 0 ? '{' : ','}${canonicalOf(key)}:`);
    if (!Array.isArray(value) || value.length === 0) {
      hasher.update(canonicalOf(value));
      continue;
    }
    for (const [position, record] of value.entries()) {
      hasher.update((position === 0 ? '[' : ',') + canonicalOf(record));
      await pace();
    }
    hasher.update(']');
  }
  return hasher.update('}').digest();
}

/** One record a line, which keeps it small, and easy to search. */
function* piecesOf(value: unknown): Generator<BlobPart> {
  if (!Array.isArray(value) || value.length === 0) {
    yield JSON.stringify(value);
    return;
  }
  let opening = '[';
  for (const batch of batchesOf<unknown>(value, RECORDS_A_PIECE)) {
    yield new Blob([opening, batch.map((record) => `\n${JSON.stringify(record)}`).join(',')]);
    opening = ',';
  }
  yield '\n]';
}

export async function documentOf(contents: object): Promise<Blob> {
  const fields = fieldsOf({ ...contents, checksum: await checksumOf(contents) });
  const pieces = fields.flatMap(([key, value], at) => [
    `${at === 0 ? '{' : ','}\n"${key}": `,
    ...piecesOf(value),
  ]);
  const document = new Blob([...pieces, '\n}\n']);
  if (document.size <= MOST_DOCUMENT_BYTES) return document;
  throw new Fault('bad-input', `The memory has more than ${LIMIT}, which no restore could read.`);
}

function whyUnparsed(name: string, text: string, thrown: unknown): Fault {
  const trimmed = text.trim();
  if (trimmed === '') return unrelated(name, 'it is empty');
  if (!trimmed.startsWith('{')) return unrelated(name, 'it is neither JSON nor a ZIP file');
  // A cut may fall right behind a record, so a closing brace alone is no end.
  const hasEnd = trimmed.endsWith('}') && text.includes('"checksum"');
  if (!text.includes(BACKUP_MARK))
    return unrelated(name, 'it is not valid JSON, and may have been cut off');
  return hasEnd ? damaged(name, `it is not valid JSON (${messageOf(thrown)})`) : cutOff(name);
}

export async function parseDocument(name: string, blob: Blob): Promise<Record<string, unknown>> {
  if (blob.size > MOST_DOCUMENT_BYTES) throw unrelated(name, `it is no ZIP, and has over ${LIMIT}`);
  const text = decode(new Uint8Array(await blob.arrayBuffer()));
  try {
    const parsed: unknown = JSON.parse(text);
    return parsed instanceof Object && !Array.isArray(parsed) ? { ...parsed } : {};
  } catch (thrown) {
    throw whyUnparsed(name, text, thrown);
  }
}

/** The version comes first: a later one may work out its checksum in another way. */
export async function checkDocument(
  name: string,
  document: Record<string, unknown>,
): Promise<void> {
  const { checksum, ...contents } = document;
  const { version } = contents;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const message = `${name} was made by a newer version of Loupe: it has format ${version}, and this one reads up to ${FORMAT_VERSION}. Update Loupe.`;
    throw new Fault('newer-backup', message);
  }
  if (checksum !== (await checksumOf(contents))) {
    const message = `${name} was altered or damaged after it was made: its checksum does not match. Use another copy of it.`;
    throw new Fault('bad-backup', message);
  }
}
