/** Puts a source file before other code, as one program for the sandbox. */
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import { namesIn, withoutUsage } from './definitions.ts';
import { stemOf } from './languages.ts';

export interface Script {
  file: string;
  language: ProgramLanguage;
  code: string;
}

/** The sandbox knows no modules. This keeps the numbers of the lines, for its errors. */
export function runnable({ language, code }: Omit<Script, 'file'>, isMain = true): string {
  if (language === 'python' || !/\b(?:exports?|require\.main)\b/.test(code)) return code;
  const plain = code
    .replace(/^export (?:\{[^}\n]*\}|default \w+);?$/gm, '')
    .replace(/^export (?:default )?/gm, '')
    .replace(/\brequire\.main ===? module\b/g, String(isMain));
  return `var module = { exports: {} }, exports = module.exports; ${plain}\n;void 0`;
}

/** A JSON string is a Python string too. */
export const quoted = (text: string) => JSON.stringify(text);

/** `code` can use all that the script defines. What the script prints as it loads is dropped. */
export function after(script: Script, code: string): string {
  if (script.language === 'javascript') {
    return `const { log: $log } = console; console.log = () => {}; ${runnable(script, false)}
console.log = $log; void 0; {
${code}
}`;
  }
  return `import contextlib, io
__name__ = "loaded"
with contextlib.redirect_stdout(io.StringIO()):
    exec(compile(${quoted(script.code)}, ${quoted(script.file)}, "exec"), globals())
__name__ = "__main__"
${code}`;
}

/** People and models write the constants of one language in the other. */
export function spelt(expression: string, language: ProgramLanguage): string {
  const [yes, no, nothing] =
    language === 'python' ? ['True', 'False', 'None'] : ['true', 'false', 'null'];
  return expression.replace(/"[^"]*"|'[^']*'|\b(?:(true)|(false)|(null|none))\b/gi, (...found) => {
    const [text, isYes, isNo, isNothing] = found as [string, ...(string | undefined)[]];
    return isYes ? yes : isNo ? no : isNothing ? nothing : text;
  });
}

/** Whether Python's own `import` can load it. A module does not get the sandbox's readers. */
export const isImportable = ({ file, language, code }: Script) =>
  language === 'python' && /^\w+$/.test(stemOf(file)) && !/read_t(?:able|ext)/.test(code);

/** What must stand before `code`, so that it has the functions that it calls of those scripts. */
export function borrowed(code: string, scripts: Script[], defined: string[] = []): string {
  const own = [...defined, ...namesIn(code)];
  const isCalled = (name: string) =>
    !own.includes(name) && code.match(/(?<![\w.])[\w$]+(?=\()/g)?.some((it) => it === name);
  return scripts
    .flatMap((script) => {
      const names = namesIn(script.code).filter(isCalled);
      if (names.length === 0 || code.includes(`from ${stemOf(script.file)} import`)) return [];
      own.push(...names);
      if (isImportable(script)) return `from ${stemOf(script.file)} import ${names.join(', ')}`;
      return withoutUsage(script.code).replace(/^export (?:default )?|^module\.exports.*/gm, '');
    })
    .join('\n\n');
}
