import { Type, type Static } from '@sinclair/typebox';
import { answerFrom, type Language } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { extensionOf, MAX_UNPACKED_BYTES } from '../../contracts/files.ts';
import { materialOf } from '../artifacts/material.ts';
import { counted, type Wording } from '../text/language.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object({ files: Type.Array(Type.String()) }, { additionalProperties: false });

const PACKED: Wording<[number]> = {
  en: (count) => `Packed ${counted(count, 'file', 'files')} unchanged.`,
  de: (count) => `${counted(count, 'Datei', 'Dateien')} unverändert gepackt.`,
};

function listing({ files }: Static<typeof schema>, language: Language) {
  const body = { kind: 'text', text: files.join('\n') } as const;
  return answerFrom({ text: '', body, basis: PACKED[language](files.length) });
}

/** The named files, or else all, for the ZIP that the request names. */
export const packFiles: Tool<typeof schema> = {
  name: 'pack',
  actor: 'agent',
  schema,
  offers({ absent, named, files: all }) {
    const zip = absent.find((file) => extensionOf(file) === 'zip');
    const meant = all.filter(({ name }) => named.length === 0 || named.includes(name));
    const input = { files: [...new Set(meant.map(({ file }) => file))] };
    const choice = { kind: 'call', tool: 'pack', input } as const;
    return zip ? [{ text: 'pack files', choice, clue: { text: zip, weight: 1 } }] : [];
  },
  yields: { en: 'files.zip', de: 'dateien.zip' },
  run: (input, { language }) => ({ kind: 'answer', answer: listing(input, language) }),
  async material(input, { workspace, language }) {
    const members = new Map<string, Uint8Array>();
    let size = 0;
    for (const name of input.files) {
      const bytes = await workspace.bytes(name);
      if ((size += bytes.length) > MAX_UNPACKED_BYTES)
        throw new Fault('bad-input', `A ZIP may hold ${MAX_UNPACKED_BYTES / 1e6} MB.`);
      members.set(name, bytes);
    }
    return materialOf(listing(input, language), { members });
  },
};
