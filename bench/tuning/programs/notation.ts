/** Turns the material's one-line notation, which is close to Python, into Python or JavaScript. */
import type { ProgramLanguage } from '../../../workers/contracts/sandbox.ts';

const HEADER = /^(if|elif|else|for|while|on|typing)\b ?(.*?): (.*)$/;
const NESTED = String.raw`(?:[^()]|\([^()]*\))*`;
const METHODS: Record<string, string> = {
  ...{ lower: 'toLowerCase', upper: 'toUpperCase', strip: 'trim', append: 'push' },
  ...{ startswith: 'startsWith', endswith: 'endsWith', replace: 'replaceAll' },
};
const WORDS: Record<string, string> = {
  ...{ and: '&&', or: '||', True: 'true', False: 'false', None: 'null', raise: 'throw new' },
  ...{ print: 'console.log', read_table: 'readTable', str: 'String', int: 'Number' },
  ...{ ValueError: 'Error', math: 'Math', pi: 'PI' },
};

/** In this order. Strings are masked, as numbers in quotation marks. */
const REWRITINGS: [RegExp, string][] = [
  [/([\w"]+) if (.+?) else ([\w"]+)/, '$2 ? $1 : $3'],
  [/(\w+) \/\/ (\w+)/g, 'Math.floor($1 / $2)'],
  [/([\w"]+(?:\["\d+"\])?) not in ([\w"]+)/, '!$2.includes($1)'],
  [/([\w"]+) in ([\w"]+)/, '$2.includes($1)'],
  [/\bnot /, '!'],
  [new RegExp(String.raw`\blen\((${NESTED})\)`, 'g'), '$1.length'],
  [/\bsum\((\w+)\)/g, '$1.reduce((sum, it) => sum + it, 0)'],
  [/\b(min|max)\((\w+)\)/g, '$1(...$2)'],
  [/\bround\((.+), (\d)\)$/, 'Number(($1).toFixed($2))'],
  [/(?<![\w.])(min|max|abs|round)\(/g, 'Math.$1('],
  [/\bsorted\((\w+)\)/, '[...$1].sort()'],
  [/\[:(\w+)\]/g, '.slice(0, $1)'],
  [/\[(-?\w+):\]/g, '.slice($1)'],
  [/\[-1\]/g, '.at(-1)'],
  [/("\d+")\.join\((\w+)\)/, '$2.join($1)'],
  [/(\w+)\.get\((\w+), 0\)/g, '($1[$2] ?? 0)'],
  [/ ([=!])= /g, ' $1== '],
];

const swapped = (word: string, others: Record<string, string>) =>
  Object.hasOwn(others, word) ? (others[word] ?? word) : word;

function inJavaScript(expression: string): string {
  const strings: string[] = [];
  const masked = expression
    .replace(/\.split\(\)/g, '.split(" ")')
    .replace(/\.zfill\((\d)\)/g, '.padStart($1, "0")')
    .replace(/\$\(([\w-]+)\)/g, 'document.getElementById("$1")')
    .replace(/"[^"]*"/g, (string) => `"${strings.push(string) - 1}"`);
  return REWRITINGS.reduce((code, [python, script]) => code.replace(python, script), masked)
    .replace(/(?<=\.)\w+(?=\((?!item\)))/g, (name) => swapped(name, METHODS))
    .replace(/\w+/g, (word) => swapped(word, WORDS))
    .replace(/"(\d+)"/g, (_, at: string) => strings[Number(at)] ?? '');
}

function loopOf(clause: string): string {
  const [, names = '', source = ''] = /^(.+?) in (.+)$/.exec(clause) ?? [];
  const [, from, to = '', step] = /^range\((\w+), (.+?)(?:, (\d+))?\)$/.exec(source) ?? [];
  if (source.endsWith('.items()'))
    return `const [${names}] of Object.entries(${source.replace('.items()', '')})`;
  if (from === undefined) return `const ${names} of ${inJavaScript(source)}`;
  const bound = to.endsWith(' + 1') ? `<= ${to.slice(0, -4)}` : `< ${inJavaScript(to)}`;
  return `let ${names} = ${from}; ${names} ${bound}; ${names}${step ? ` += ${step}` : '++'}`;
}

function openingOf(keyword: string, clause: string): string {
  if (keyword === 'else') return keyword;
  if (keyword === 'for') return `for (${loopOf(clause)})`;
  if (keyword === 'on' || keyword === 'typing')
    return `document.getElementById("${clause}").${keyword === 'on' ? 'onclick' : 'oninput'} = () =>`;
  return `${keyword.replace('elif', 'else if')} (${inJavaScript(clause)})`;
}

const indented = (lines: string[], by: string) => lines.map((line) => by + line);

function python(statement: string): string[] {
  const [, keyword, clause = '', body = ''] = HEADER.exec(statement) ?? [];
  if (keyword === undefined) return [statement];
  const lines = body.split(' & ').flatMap(python);
  return [`${`${keyword} ${clause}`.trim()}:`, ...indented(lines, '    ')];
}

function javascript(statements: string[], outer: string[], whole: string): string[] {
  const declared = [...outer];
  return statements.flatMap((statement) => {
    const [, keyword, clause = '', body = ''] = HEADER.exec(statement) ?? [];
    if (keyword !== undefined) {
      const lines = indented(javascript(body.split(' & '), declared, whole), '  ');
      const opening = openingOf(keyword, clause);
      return [`${opening} {`, ...lines, opening.endsWith('=>') ? '};' : '}'];
    }
    const [, name] = /^(\w+) = /.exec(statement) ?? [];
    if (name === undefined || declared.includes(name)) return `${inJavaScript(statement)};`;
    declared.push(name);
    const isChanged = whole.split(new RegExp(String.raw`(?<![\w.])${name} [-+*]?= `)).length > 2;
    return `${isChanged ? 'let' : 'const'} ${inJavaScript(statement)};`;
  });
}

/** A last statement that is a bare value goes into `ending`. */
function linesOf(
  notation: string,
  language: ProgramLanguage,
  ending: (value: string) => string,
  parameters: string[] = [],
): string[] {
  const statements = notation
    .split('; ')
    .map((it, at, all) =>
      at < all.length - 1 || HEADER.test(it) || it.startsWith('print(') ? it : ending(it),
    );
  if (language === 'python') return statements.flatMap(python);
  return javascript(statements, parameters, notation)
    .join('\n')
    .replace(/\}\n *else/g, '} else')
    .split('\n');
}

const withImports = (code: string) => (/\bmath\./.test(code) ? `import math\n\n${code}` : code);

export const scriptOf = (notation: string, language: ProgramLanguage) =>
  withImports(linesOf(notation, language, (value) => `print(${value})`).join('\n'));

export function functionOf(
  name: string,
  parameters: string[],
  notation: string,
  language: ProgramLanguage,
): string {
  const signature = `${name}(${parameters.join(', ')})`;
  const body = linesOf(notation, language, (value) => `return ${value}`, parameters);
  return language === 'python'
    ? withImports([`def ${signature}:`, ...indented(body, '    ')].join('\n'))
    : [`function ${signature} {`, ...indented(body, '  '), '}'].join('\n');
}

/** `scripts` are in the notation, and `markup` has its lines parted as statements are. */
export function pageOf(markup: string[], scripts: string[]): string {
  const lines = scripts.flatMap((it) => linesOf(it, 'javascript', (statement) => statement));
  const script = lines.length > 0 ? ['<script>', ...lines, '</script>'] : [];
  return [...markup.flatMap((it) => it.split('; ')), ...script].join('\n');
}
