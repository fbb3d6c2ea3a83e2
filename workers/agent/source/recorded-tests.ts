/** Tests that pin down what a script's functions give today. */
import { Fault } from '../../contracts/failure.ts';
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import type { Example } from './calls.ts';
import { definitionsIn, namesIn } from './definitions.ts';
import { stemOf } from './languages.ts';
import { after, isImportable, quoted, spelt, type Script } from './loading.ts';
import { CHECKERS, checkOf, printedBy, type Bench } from './script-trial.ts';

export interface Suite {
  /** What the checks need before them. */
  opening: string;
  checks: Example[];
}

const MOST_CALLS = 3;
const LONGEST_RESULT = 400;
/** For a function that none of the model's calls has reached. */
const USUAL_ARGUMENTS = ['"One two, two three"', '7', '[3, 1, 2]'];

/** Each prints a last line of JSON: every call's result as code, or null where it has none. */
const RECORDERS: Record<ProgramLanguage, (calls: string) => string> = {
  javascript: (calls) => `console.log('\\n' + JSON.stringify(${calls}.map((call) => {
  try { return JSON.stringify(eval(call)) ?? null; } catch { return null; }
})));`,
  python: (calls) => `import ast as _ast, json as _json
def _result(call):
    try:
        value = eval(call)
        return repr(_ast.literal_eval(repr(dict(value) if isinstance(value, dict) else value)))
    except Exception:
        return None
print("\\n" + _json.dumps([_result(call) for call in ${calls}]))`,
};

/** Both work on the user's computer as well. */
function importOf({ file, language, code }: Script): string {
  const names = namesIn(code).join(', ');
  if (language === 'python') {
    return `import runpy

loaded = runpy.run_path(${quoted(file)}, globals())
${namesIn(code)
  .map((name) => `${name} = loaded[${quoted(name)}]`)
  .join('\n')}`;
  }
  return `const read = globalThis.readFile ?? ((name) => require('fs').readFileSync(name, 'utf8'));
const source = read(${quoted(file)}).replace(/^export (default )?/gm, '');
const { ${names} } = new Function('module', source + '\\nreturn { ${names} };')({});`;
}

const openingFor = (script: Script) =>
  isImportable(script)
    ? `from ${stemOf(script.file)} import ${namesIn(script.code).join(', ')}`
    : importOf(script);

/** `examples` are the user's, and stand as they are. The results of `calls` are recorded. */
export async function suiteOnScript(
  script: Script,
  calls: string[],
  examples: Example[],
  bench: Bench,
): Promise<Suite> {
  const { file, language, code } = script;
  const definitions = definitionsIn(code);
  if (definitions.length === 0) throw new Fault('not-found', `${file} has no function to test.`);
  const tables = (await bench.workspace.list()).filter(({ name }) => name.endsWith('.csv'));
  const values = [...USUAL_ARGUMENTS, ...tables.slice(0, 1).map(({ name }) => quoted(name))];
  const usual = definitions.flatMap(({ name, parameters }) =>
    values.map((value) => `${name}(${parameters.map(() => value).join(', ')})`),
  );
  const all = [...new Set([...calls, ...usual].map((call) => spelt(call, language)))];
  const output = await printedBy(
    after(script, RECORDERS[language](JSON.stringify(all))),
    language,
    bench,
  );
  const results = JSON.parse(output.slice(output.lastIndexOf('\n') + 1)) as (string | null)[];
  const recorded = all.flatMap((call, at) => {
    const result = results[at] ?? 'null';
    const isOwn = examples.some((it) => it.call === call);
    return isOwn || /^(?:null|None)$/.test(result) || result.length > LONGEST_RESULT
      ? []
      : { call, result };
  });
  const checks = definitions.flatMap(({ name }) => {
    const isOnIt = ({ call }: Example) => call.startsWith(`${name}(`);
    const own = recorded.filter(isOnIt);
    const meant = own.filter(({ call }) => !usual.includes(call));
    return [
      ...examples.filter(isOnIt),
      ...(meant.length > 0 ? meant.slice(0, MOST_CALLS) : own.slice(0, 1)),
    ];
  });
  if (checks.length === 0)
    throw new Fault('not-found', `No call of ${file} gave a result to test.`);
  return { opening: openingFor(script), checks };
}

export function codeOf({ opening, checks }: Suite, language: ProgramLanguage): string {
  const ending = quoted(`${checks.length} checks passed`);
  return [
    opening,
    CHECKERS[language],
    checks.map((check) => checkOf(check, language)).join('\n'),
    language === 'python' ? `print(${ending})` : `console.log(${ending});`,
  ].join('\n\n');
}
