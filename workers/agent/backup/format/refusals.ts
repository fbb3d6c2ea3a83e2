import type { ValidateFunction } from 'ajv';
import { Fault } from '../../../contracts/failure.ts';

export const unrelated = (name: string, why: string) =>
  new Fault('not-a-backup', `${name} is not a Loupe backup: ${why}.`);

export const damaged = (name: string, why: string) =>
  new Fault('bad-backup', `${name} is damaged: ${why}. Use another copy of it.`);

export const cutOff = (name: string) =>
  new Fault(
    'bad-backup',
    `${name} is cut off: its end is missing. Copy it again, or use an older backup.`,
  );

export function checkShape<T>(name: string, document: unknown, isValid: ValidateFunction<T>): T {
  if (isValid(document)) return document;
  // Of a union every branch complains. The one that got furthest is the one that was meant.
  const depthOf = ({ instancePath }: { instancePath: string }) => instancePath.split('/').length;
  const [error] = (isValid.errors ?? []).toSorted((a, b) => depthOf(b) - depthOf(a));
  const where = error?.instancePath || 'the top level';
  const what = error?.keyword === 'pattern' ? 'has a form that is not allowed' : error?.message;
  throw new Fault('bad-backup', `${name} does not fit its format: ${where} ${what}.`);
}
