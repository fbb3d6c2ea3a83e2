/** A script's top-level statements, told apart by indentation. Whatever is made of them is run before it is kept. */

const DEFINITION =
  /^(?:export (?:default )?)?(?:async )?(?:(?:function\*?|def) ([\p{L}\p{N}_$]+) ?\(([^)]*)\)|(?:const|let|var) ([\p{L}\p{N}_$]+) ?= ?(?:async )?(?:function ?\w*\(([^)]*)\)|\(([^)]*)\) ?=>|(\w+) ?=>))/mu;
const CONTINUES = /^(?:$|[\s})\]]|(?:else|elif|except|finally|catch)\b)/;
const LEADS_IN = /^(?:\s*(?:#|\/\/|\/?\*|@).*\n|\s*\n)*/;
const SETTING_UP = /^(?:import|from|export|class|module\.exports|(?:const |let |var )?\w+ ?=(?!=))/;

export interface Definition {
  name: string;
  parameters: string[];
  code: string;
}

/** Each with the comments before it. Joined, they are the code again. */
function statementsOf(code: string): string[] {
  const statements: string[] = [];
  for (const line of `${code.trimEnd()}\n`.split(/(?<=\n)/)) {
    const last = statements.at(-1);
    const isOpen = last !== undefined && (CONTINUES.test(line) || bare(last) === '');
    if (isOpen) statements[statements.length - 1] = last + line;
    else statements.push(line);
  }
  return statements;
}

const bare = (statement: string) => statement.replace(LEADS_IN, '');

function definitionIn(statement: string): Definition | null {
  const match = DEFINITION.exec(bare(statement));
  if (match?.index !== 0) return null;
  const [name = '', list = ''] = match.slice(1).filter(Boolean);
  const parameters = list.split(',').flatMap((it) => /[\p{L}\p{N}_$]+/u.exec(it)?.[0] ?? []);
  return { name, parameters, code: statement.trim() };
}

export const definitionsIn = (code: string) =>
  statementsOf(code).flatMap((it) => definitionIn(it) ?? []);

export const namesIn = (code: string) => definitionsIn(code).map(({ name }) => name);

export const signatureOf = ({ name, parameters }: Definition) =>
  `${name}(${parameters.join(', ')})`;

/** Whether the code defines the function, and has gone on to something else. */
export const hasEnded = (code: string, name: string) =>
  statementsOf(code)
    .slice(0, -1)
    .some((it) => definitionIn(it)?.name === name);

const keeping = (code: string, isKept: (statement: string) => boolean) =>
  statementsOf(code).filter(isKept).join('').trim();

export const withoutDefinitions = (code: string, names: string[]) =>
  keeping(code, (it) => !names.includes(definitionIn(it)?.name ?? ''));

/** Without the trial calls and the second drafts that a model puts after its functions. */
export function withoutUsage(code: string): string {
  const definitions = definitionsIn(code);
  const isUsed = (statement: string) => {
    const variable = /^(?:const |let |var )?(\w+) ?=/.exec(statement)?.[1];
    const callsOne = definitions.some(({ name }) => statement.includes(`${name}(`));
    return (
      !variable ||
      (!callsOne &&
        definitions.some((it) => it.code.includes(variable) && !it.parameters.includes(variable)))
    );
  };
  return keeping(code, (statement) => {
    const definition = definitionIn(statement);
    if (!definition) return SETTING_UP.test(bare(statement)) && isUsed(bare(statement));
    return definitions.find(({ name }) => name === definition.name)?.code === definition.code;
  });
}

/** All that was there stays, but for the functions in `replaced`. What `addition` repeats is left out. */
export function extended(code: string, addition: string, replaced: string[]): string {
  const old = statementsOf(code);
  const fresh = definitionsIn(addition).filter(({ name }) => replaced.includes(name));
  const rest = keeping(
    withoutDefinitions(addition, namesIn(code)),
    (statement) => !old.some((it) => bare(it).trim() === bare(statement).trim()),
  );
  const renewed = old.map((statement) => {
    const same = fresh.find(({ name }) => name === definitionIn(statement)?.name);
    return same ? same.code + (/\s*$/.exec(statement)?.[0] ?? '') : statement;
  });
  // What the file does when it is run may come to use the new functions.
  const end = renewed.findLastIndex(definitionIn) + 1;
  return [renewed.slice(0, end).join(''), rest, renewed.slice(end).join('')]
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n\n');
}
