import { Type } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import type { Artifact } from '../../contracts/events.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import { baseName, MAX_FILE_BYTES } from '../../contracts/files.ts';
import { PROGRAM_LIMITS } from '../../contracts/sandbox.ts';
import { TAKEN } from '../artifacts/wording.ts';
import { withoutFormulas } from '../artifacts/writers/csv.ts';
import { decode } from '../artifacts/writers/writer.ts';
import { givenProgram, program } from '../decisions/program.ts';
import { LANGUAGE_NAMES } from '../source/languages.ts';
import { after, runnable } from '../source/loading.ts';
import { suppliesFor } from '../source/supplies.ts';
import { oneOf } from '../tables/query-schema.ts';
import type { Wording } from '../text/language.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object(
  {
    language: oneOf(['javascript', 'python'] as const),
    code: Type.String(),
    /** A script whose functions the code calls. */
    uses: Type.Optional(Type.String()),
  },
  { additionalProperties: false },
);

const LONGEST_VALUE = 200;

const PRINTED = { en: 'The program printed:', de: 'Das Programm hat ausgegeben:' };
const SILENT = { en: 'The program printed nothing.', de: 'Das Programm hat nichts ausgegeben.' };
const BASIS: Wording<[string]> = {
  en: (language) => `Ran a ${language} program in the sandbox. Nothing checked its logic.`,
  de: (language) =>
    `Ein ${language}-Programm in der Sandbox ausgeführt. Seine Logik ist ungeprüft.`,
};
const CUT = {
  en: 'Only the start of the output is kept.',
  de: 'Nur der Anfang der Ausgabe bleibt erhalten.',
};

async function bytesOf(name: string, blob: Blob): Promise<Uint8Array> {
  if (blob.size > MAX_FILE_BYTES) throw new Fault('bad-file', `${name} is too large.`);
  if (!/\.[ct]sv$/i.test(name)) return new Uint8Array(await blob.arrayBuffer());
  return new TextEncoder().encode(withoutFormulas(await blob.text()));
}

export const runCode: Tool<typeof schema> = {
  name: 'code',
  actor: 'agent',
  goal: 'program',
  schema,
  offers(situation) {
    const given = givenProgram(situation);
    const clue = given ? { text: given.code, weight: 50 } : undefined;
    const choice = { kind: 'prepare', tool: 'code', file: null } as const;
    return [{ text: 'program', choice, clue, isLikely: !!given }];
  },
  prepare: program,
  async run(input, { workspace, keepFile, runProgram, language, signal }) {
    const { uses } = input;
    const script = uses && { ...input, file: uses, code: decode(await workspace.bytes(uses)) };
    const supplies = await suppliesFor(
      script ? after(script, input.code) : runnable(input),
      workspace,
    );
    const ending = await runProgram({ ...supplies, language: input.language }, signal);
    if (ending.kind === 'failed') return { kind: 'error', message: ending.message };

    const artifacts: Artifact[] = [];
    const notes = ending.output.length > PROGRAM_LIMITS.characters ? [CUT[language]] : [];
    for (const [path, blob] of ending.written) {
      const requested = baseName(path);
      const stored = await attempt(async () => keepFile(requested, await bytesOf(path, blob)));
      if (!stored.ok) {
        notes.push(stored.error.message);
        continue;
      }
      artifacts.push({ file: stored.value.name, requested, sha256: stored.value.sha256 });
      if (stored.value.name !== requested) notes.push(TAKEN[language](requested));
    }
    if (artifacts.length === 0 && ending.written.size > 0)
      return { kind: 'error', message: `No file was kept. ${notes.join(' ')}` };

    const output = ending.output.slice(0, PROGRAM_LIMITS.characters).toWellFormed().trimEnd();
    const isBare = output !== '' && output.length <= LONGEST_VALUE && !output.includes('\n');
    const isNumber = /^-?\d{1,15}(\.\d+)?(e[-+]?\d\d?)?$/.test(output);
    const answer = answerFrom({
      ...(isBare
        ? { text: output, value: isNumber ? Number(output) : output }
        : {
            text: (output ? PRINTED : SILENT)[language],
            body: output ? { kind: 'text', text: output } : null,
          }),
      basis: BASIS[language](LANGUAGE_NAMES[input.language]),
      evidence: { kind: 'text', text: input.code },
      notes,
    });
    return artifacts.length > 0
      ? { kind: 'produced', artifacts, answer }
      : { kind: 'answer', answer };
  },
};
