/** Seeded fuzzing. LOUPE_FUZZ_SEED picks other cases, and LOUPE_FUZZ_TIMES multiplies their number. */
import fc from 'fast-check';
import { expect, test } from 'vitest';

const SEED = Number(process.env['LOUPE_FUZZ_SEED'] ?? 1);
const TIMES = Number(process.env['LOUPE_FUZZ_TIMES'] ?? 1);

export const FUZZ_TIMEOUT_MS = 60_000 * Math.max(TIMES, 1);

export const casesFor = (runs: number) => ({ seed: SEED, numRuns: Math.ceil(runs * TIMES) });

/** Of the processor's time, which a busy machine does not stretch. Most cases take milliseconds. */
const HANG_SECONDS = 5;

export type ValueOf<Cases> = Cases extends fc.Arbitrary<infer Value> ? Value : never;

export function fuzz<T>(
  name: string,
  runs: number,
  cases: fc.Arbitrary<T>,
  check: (given: T) => unknown,
): void {
  const property = fc.asyncProperty(cases, async (given) => {
    const before = process.cpuUsage();
    await check(given);
    expect(process.cpuUsage(before).user / 1e6, 'it hangs').toBeLessThan(HANG_SECONDS);
  });
  // To shrink a case that hangs would take hours.
  test(name, () => fc.assert(property, { ...casesFor(runs), endOnFailure: true }), FUZZ_TIMEOUT_MS);
}

const MARKS = [...' \n\t\r.,:;-+*/\\^%=!?#&|_~\'"`„“”»«()[]{}<>$€×–¼'];
const ODD = ['\0', '\f', '\u00a0', '\u0301', '\u2028', '\ud83d', '😀', 'İ', 'ß', 'ü', '٣', '１'];
const WORDS = [
  ...['a', 'A', '0', '1', '12', '1.5', '1,500', '1e999', '-0', '2025', '31.02.', '12:30', 'März'],
  ...[
    'and ',
    ' und ',
    ' then ',
    ' dann ',
    'thanks ',
    'as ',
    'a.csv',
    'f(',
    "'a', ",
    '1. ',
    '200 g',
  ],
  ...['```', '<think>', '</think>', '{"tool": ', 'null', '$&', 'constructor', '__proto__'],
];

/** What parsers give a meaning to, and what they tend to trip over. */
export const token = fc.constantFrom(...MARKS, ...ODD, ...WORDS);

export const noise = fc.string({ unit: token, maxLength: 12 });

/** A few tokens over and over, which is what makes a regular expression backtrack. */
const flood = (length: number) =>
  fc
    .tuple(noise, fc.string({ unit: token, minLength: 1, maxLength: 2 }), noise)
    .map(([head, unit, tail]) => head + unit.repeat(length / unit.length) + tail);

/** A way to damage a text: some of its parts are replaced, and it may be cut off. */
export const damage = (
  put: fc.Arbitrary<string> = noise,
  parts: fc.ArrayConstraints = { maxLength: 3 },
) =>
  fc.record({
    splices: fc.array(fc.tuple(fc.nat(9999), fc.nat(6), put), parts),
    cut: fc.oneof({ arbitrary: fc.constant(null), weight: 5 }, fc.nat(9999)),
  });

export const flooding = (length: number) => damage(flood(length), { minLength: 1, maxLength: 1 });

export type Damage = ValueOf<ReturnType<typeof damage>>;

export function damaged(text: string, { splices, cut }: Damage): string {
  const spliced = splices.reduce((now, [place, length, put]) => {
    const at = place % (now.length + 1);
    return now.slice(0, at) + put + now.slice(at + length);
  }, text);
  return cut === null ? spliced : spliced.slice(0, cut % (spliced.length + 1));
}
