import { Type, type Static } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import { draftOf, materialOf } from '../artifacts/material.ts';
import { decode } from '../artifacts/writers/writer.ts';
import { render } from '../artifacts/writers/writers.ts';
import { examplesIn } from '../source/calls.ts';
import { extended, namesIn } from '../source/definitions.ts';
import { doubtsOn } from '../source/doubts.ts';
import { keep, type Written } from '../source/keeping.ts';
import { isPage, languageOfFile } from '../source/languages.ts';
import { demandsOn, tryPage } from '../source/page-trial.ts';
import { tryScript } from '../source/script-trial.ts';
import { counted, type Wording } from '../text/language.ts';
import { clip } from '../text/words.ts';
import type { Tool, ToolContext } from './tool.ts';

const schema = Type.Object(
  {
    file: Type.String(),
    code: Type.String(),
    /** The user's words, from which the checks are taken. */
    request: Type.Optional(Type.String()),
    /** Those that the code must define. */
    functions: Type.Optional(Type.Array(Type.String())),
    /** Whether the code is added to what the file holds. */
    adds: Type.Optional(Type.Boolean()),
    /** The function or the whole file that the code is a change of. */
    replaces: Type.Optional(Type.String()),
  },
  { additionalProperties: false },
);

type Input = Static<typeof schema>;

const LONGEST_OUTPUT = 2000;

const RAN: Wording<[number]> = {
  en: (examples) =>
    examples > 0
      ? `It ran in the sandbox without an error, and meets ${counted(examples, 'example', 'examples')} from your request. Nothing else checked its logic.`
      : 'It ran in the sandbox without an error. Nothing checked its logic: give an example, such as “f(2) is 4”, and Loupe holds the code to it.',
  de: (examples) =>
    examples > 0
      ? `Der Code lief in der Sandbox ohne Fehler und erfüllt ${counted(examples, 'Beispiel', 'Beispiele')} aus deinem Auftrag. Sonst ist seine Logik ungeprüft.`
      : 'Der Code lief in der Sandbox ohne Fehler. Seine Logik ist ungeprüft: Nenne ein Beispiel wie „f(2) ergibt 4“, dann prüft Loupe ihn daran.',
};
const NOT_CALLED = {
  en: 'Its functions were loaded, and not called.',
  de: 'Seine Funktionen wurden geladen, aber nicht aufgerufen.',
};
const OPENED: Wording<[number]> = {
  en: (buttons) =>
    `The page opened in the sandbox without a script error${buttons > 0 ? `, also after a click on ${counted(buttons, 'button', 'buttons')}` : ''}. Nothing checked what it shows.`,
  de: (buttons) =>
    `Die Seite öffnete sich in der Sandbox ohne Skriptfehler${buttons > 0 ? `, auch nach einem Klick auf ${counted(buttons, 'Knopf', 'Knöpfe')}` : ''}. Was sie zeigt, ist ungeprüft.`,
};
const UNOPENED = {
  en: 'The model wrote the page; nothing opened or checked it.',
  de: 'Die Seite hat das Modell geschrieben; sie ist ungeöffnet und ungeprüft.',
};
const DOUBT: Wording<[string]> = {
  en: (doubt) => `Check this, as the code does not seem to meet it: ${doubt}`,
  de: (doubt) => `Bitte prüfen, denn der Code scheint das nicht zu erfüllen: ${doubt}`,
};

async function script(
  input: Input,
  tongue: ProgramLanguage,
  context: ToolContext,
): Promise<Written> {
  const { file, request = '', functions = [], adds = false } = input;
  const { workspace, language } = context;
  const lacking = functions.find((name) => !namesIn(input.code).includes(name));
  if (lacking) throw new Fault('check-failed', `The code must define a function ${lacking}.`);
  const code = adds
    ? extended(decode(await workspace.bytes(file)), input.code, functions)
    : input.code;
  const names = namesIn(code);
  const examples = examplesIn(request).filter(({ call }) =>
    names.some((it) => call.startsWith(`${it}(`)),
  );
  const output = await tryScript({ file, language: tongue, code }, examples, context);
  const isUncalled = names.length > 0 && examples.length === 0 && output === '';
  return {
    file,
    text: code,
    basis: RAN[language](examples.length),
    evidence: output
      ? { kind: 'text', text: output.slice(0, LONGEST_OUTPUT).toWellFormed() }
      : null,
    notes: isUncalled ? [NOT_CALLED[language]] : [],
  };
}

async function page({ file, code, request = '' }: Input, context: ToolContext): Promise<Written> {
  const { probePage, language } = context;
  if (!isPage(file))
    throw new Fault('bad-input', `${clip(file, 80)} does not end in .js, .py or .html.`);
  const answer = answerFrom({ text: code, basis: '', grounded: false });
  const bytes = await render(draftOf(materialOf(answer, { markup: 'html' }), file, language));
  const buttons = await (probePage && tryPage(decode(bytes), demandsOn(request), probePage));
  const basis = buttons === undefined ? UNOPENED[language] : OPENED[language](buttons);
  return { file, text: code, bytes, basis };
}

/** A script or a page that the model wrote. It is kept only if it runs. */
export const writeSource: Tool<typeof schema> = {
  name: 'source',
  actor: 'agent',
  schema,
  offers: () => [],
  async run(input, context) {
    const { language } = context;
    const isChange = input.replaces !== undefined;
    if (input.replaces?.trim() === input.code.trim())
      throw new Fault('check-failed', 'That is the code as it was. Change it.');
    const tongue = languageOfFile(input.file);
    const written = await (tongue ? script(input, tongue, context) : page(input, context));
    const doubts = doubtsOn(input.code, isChange ? '' : (input.request ?? '')).map((it) =>
      DOUBT[language](it[language]),
    );
    return keep(
      {
        ...written,
        revises: isChange || !!input.adds,
        grounded: false,
        notes: [...doubts, ...(written.notes ?? [])],
      },
      context,
    );
  },
};
