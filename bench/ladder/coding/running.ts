/**
 * Runs delivered code. A fault of the rig, such as a missing Python pack, is not caught here: it
 * says nothing about the code.
 */
import Papa from 'papaparse';
import type { Ending, ProgramLanguage } from '../../../workers/contracts/sandbox.ts';
import type { Delivery, Rig } from '../scenario.ts';

/** Texts, by file name. */
export type Texts = Record<string, string>;

/** A function's name, and the arguments of each call. */
export interface Calls {
  name: string;
  inputs: unknown[][];
}

const RESULTS = 'results-of-the-check.json';

export const languageOf = (file: string): ProgramLanguage =>
  file.endsWith('.py') ? 'python' : 'javascript';

export function sourceOf({ files }: Delivery, file: string): string | null {
  const name = Object.keys(files).find((it) => it.toLowerCase() === file.toLowerCase());
  return name === undefined ? null : new TextDecoder().decode(files[name]);
}

export function deliveryOf(texts: Texts, said: string[] = []): Delivery {
  const files = Object.entries(texts).map(
    ([name, text]) => [name, new TextEncoder().encode(text)] as const,
  );
  return { said, files: Object.fromEntries(files) };
}

export const recordsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

/** Of a cell that is a plain number, with either decimal mark. Otherwise NaN. */
export const numberIn = (cell = '') =>
  /^-?\d+([.,]\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;

/** What `readTable` or `readText` gives a program. */
function readingOf(name: string, text: string): string {
  const typed = (_: string, value: unknown) =>
    typeof value === 'string' && !Number.isNaN(numberIn(value)) ? numberIn(value) : value;
  return name.endsWith('.csv') ? JSON.stringify(recordsOf(text), typed) : JSON.stringify(text);
}

function run(rig: Rig, language: ProgramLanguage, code: string, texts: Texts): Promise<Ending> {
  const shelf = (contentOf: (name: string, text: string) => string) =>
    new Map(Object.entries(texts).map(([name, text]) => [name, new Blob([contentOf(name, text)])]));
  return rig.run({ language, code, files: shelf((_, text) => text), readings: shelf(readingOf) });
}

/** The sandbox knows no modules, but a file may be written as one of either kind. */
function asScript(source: string): string {
  const bare = source
    .replace(/^#!.*/, '')
    .replace(/^\s*export\s*\{[^}]*\};?/gm, '')
    .replace(/^\s*export\s+default\s+(?!(async\s+)?function\s+\w)/gm, ';module.exports = ')
    .replace(/^\s*export\s+(default\s+)?/gm, '');
  return `globalThis.module = { exports: {} };
globalThis.exports = module.exports;
globalThis.require = { main: module };
${bare}\n`;
}

/** Leaves the file's globals in `names`. */
const pythonLoading = (file: string, name: string) => `import json, os, runpy, sys, unittest
sys.path.insert(0, os.getcwd())
sys.argv = ["${file}"]
lent = {"read_table": read_table, "read_text": read_text}
names = runpy.run_path("${file}", lent, "${name}")
`;

/** Runs a file as a script, with `given` beside it. */
export function runScript(rig: Rig, file: string, source: string, given: Texts): Promise<Ending> {
  const language = languageOf(file);
  const code =
    language === 'python' ? pythonLoading(file, '__main__') : `${asScript(source)};void 0`;
  return run(rig, language, code, { ...given, [file]: source });
}

const CALLERS = {
  javascript: (_: string, source: string, { name, inputs }: Calls) => `${asScript(source)};{
  const checked = typeof ${name} === 'function' ? ${name} : module.exports.${name} ?? module.exports;
  const results = await Promise.all(${JSON.stringify(inputs)}.map((input) => checked(...input)));
  writeFile('${RESULTS}', JSON.stringify(results));
}`,
  python: (file: string, _: string, { name, inputs }: Calls) => `${pythonLoading(file, 'checked')}
results = [names["${name}"](*given) for given in json.loads(${JSON.stringify(JSON.stringify(inputs))})]
with open("${RESULTS}", "w") as file:
    json.dump(results, file, default=float)`,
};

/** What the calls return, or null if one of them fails. */
export async function resultsOf(
  rig: Rig,
  file: string,
  source: string,
  calls: Calls,
  given: Texts = {},
): Promise<unknown> {
  const language = languageOf(file);
  const code = CALLERS[language](file, source, calls);
  const ending = await run(rig, language, code, { ...given, [file]: source });
  const json = ending.kind === 'ended' ? await ending.written.get(RESULTS)?.text() : undefined;
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    // Python writes NaN, which is no JSON.
    return null;
  }
}

/** A file may leave the running of its tests to a test runner. */
const PYTHON_RUNNER = `
for name, test in names.items():
    if isinstance(test, type) and issubclass(test, unittest.TestCase):
        assert unittest.defaultTestLoader.loadTestsFromTestCase(test).run(unittest.TestResult()).wasSuccessful()
    elif name.startswith("test") and hasattr(test, "__code__") and not test.__code__.co_argcount:
        test()
`;

const TELLS_OF_FAILURE = /\bfail(ed|ures?|s)?\b|\bnot ok\b|fehlgeschlagen|\bfehler\b|[✗✘❌]/i;
const TELLS_OF_NONE =
  /\b(0|no|without|keine?|ohne)( tests?)? (fail\w*|fehl\w*)|\b(fail\w*|fehl\w*)\s*[:=]\s*0\b/gi;

/** Tests fail by ending in an error, or by saying so. */
export async function testsPass(
  rig: Rig,
  file: string,
  source: string,
  given: Texts,
): Promise<boolean> {
  const language = languageOf(file);
  const code =
    language === 'python' ? pythonLoading(file, '__main__') + PYTHON_RUNNER : asScript(source);
  const ending = await run(rig, language, code, { ...given, [file]: source });
  return (
    ending.kind === 'ended' && !TELLS_OF_FAILURE.test(ending.output.replace(TELLS_OF_NONE, ''))
  );
}

/** Whether a text holds the number, in English or German notation. */
export function holdsNumber(text: string, number: number): boolean {
  return (text.match(/-?\d+(?:[.,]\d+)*/g) ?? []).some((written) =>
    [written.replaceAll(',', ''), written.replaceAll('.', '').replace(',', '.')].some(
      (plain) => Math.abs(Number(plain) - number) < 0.0051,
    ),
  );
}
