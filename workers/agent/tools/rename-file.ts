import { Type } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import type { Wording } from '../text/language.ts';
import { previewOf } from '../workspace/preview.ts';
import { ASKED, isStored, LEFT, notStored } from './file-changes.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object(
  { file: Type.String(), to: Type.String() },
  { additionalProperties: false },
);

const RENAMED: Wording<[string, string]> = {
  en: (file, to) => `Renamed ${file} to ${to}.`,
  de: (file, to) => `${file} in ${to} umbenannt.`,
};

export const renameFile: Tool<typeof schema> = {
  name: 'rename',
  actor: 'agent',
  schema,
  offers: () => [],
  async run({ file, to }, { workspace, approve, isAgain, language }) {
    const saying = (text: string, value: string | null) =>
      ({ kind: 'answer', answer: answerFrom({ text, value, basis: ASKED[language] }) }) as const;
    const done = saying(RENAMED[language](file, to), to);
    const isTaken = await isStored(workspace, to);
    if (!(await isStored(workspace, file))) {
      if (isAgain && isTaken) return done;
      throw notStored(file);
    }
    if (isTaken) throw new Fault('bad-input', `There already is a file named ${to}.`);
    const before = previewOf(await attempt(() => workspace.contents(file)));
    if (!(await approve({ kind: 'rename', target: file, before, after: to })))
      return saying(LEFT[language](file), null);
    await workspace.rename(file, to);
    return done;
  },
};
