import { Type, type Static } from '@sinclair/typebox';
import { Fault } from '../../contracts/failure.ts';
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import { decode } from '../artifacts/writers/writer.ts';
import { examplesIn } from '../source/calls.ts';
import { namesIn } from '../source/definitions.ts';
import { keep } from '../source/keeping.ts';
import { LANGUAGE_NAMES, languageOfFile } from '../source/languages.ts';
import { codeOf, suiteOnScript } from '../source/recorded-tests.ts';
import { printedBy } from '../source/script-trial.ts';
import type { Wording } from '../text/language.ts';
import type { Tool, ToolContext } from './tool.ts';

const schema = Type.Object(
  {
    file: Type.String(),
    /** The script to test. */
    subject: Type.String(),
    /** Of the script's functions, with plain values. */
    calls: Type.Optional(Type.Array(Type.String())),
    /** The user's words on the script, for the examples in them. */
    requests: Type.Optional(Type.Array(Type.String())),
  },
  { additionalProperties: false },
);

const BASIS: Wording<[number, string]> = {
  en: (count, subject) =>
    `Its ${count} checks ran against ${subject}, and passed. Where you gave no example, they expect what it gives today: they notice a change, and do not show that it is right.`,
  de: (count, subject) =>
    `Die ${count} Prüfungen liefen gegen ${subject} und haben bestanden. Wo du kein Beispiel genannt hast, erwarten sie das heutige Ergebnis: Sie bemerken eine Änderung, zeigen aber nicht, dass es stimmt.`,
};
const UNTESTED: Wording<[string]> = {
  en: (names) => `No check covers ${names}: no call gave a result.`,
  de: (names) => `Keine Prüfung erfasst ${names}: Kein Aufruf gab ein Ergebnis.`,
};

async function suiteFor(
  input: Static<typeof schema>,
  language: ProgramLanguage,
  context: ToolContext,
) {
  const { file, subject, calls = [], requests = [] } = input;
  if (languageOfFile(subject) !== language)
    throw new Fault(
      'bad-input',
      `${file} can test only ${LANGUAGE_NAMES[language]}, and ${subject} is none.`,
    );
  const code = decode(await context.workspace.bytes(subject));
  const suite = await suiteOnScript(
    { file: subject, language, code },
    calls,
    requests.flatMap(examplesIn),
    context,
  );
  const isTested = (name: string) => suite.checks.some(({ call }) => call.startsWith(`${name}(`));
  return { suite, untested: namesIn(code).filter((name) => !isTested(name)) };
}

/** Tests that code writes, from what their subject gives today. They are kept only if they pass. */
export const writeTests: Tool<typeof schema> = {
  name: 'tests',
  actor: 'agent',
  schema,
  offers: () => [],
  async run(input, context) {
    const { file, subject } = input;
    const [tongue, { language }] = [languageOfFile(file), context];
    if (!tongue) throw new Fault('bad-input', 'A file of tests ends in .js or .py.');
    const { suite, untested } = await suiteFor(input, tongue, context);
    const text = codeOf(suite, tongue);
    await printedBy(text, tongue, context);
    const notes = untested.length > 0 ? [UNTESTED[language](untested.join(', '))] : [];
    return keep(
      { file, text, notes, basis: BASIS[language](suite.checks.length, subject) },
      context,
    );
  },
};
