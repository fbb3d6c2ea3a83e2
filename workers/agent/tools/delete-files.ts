import { Type } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import { attempt } from '../../contracts/failure.ts';
import type { Wording } from '../text/language.ts';
import { previewOf } from '../workspace/preview.ts';
import { ASKED, isStored, LEFT, notStored } from './file-changes.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object(
  { files: Type.Array(Type.String(), { minItems: 1 }) },
  { additionalProperties: false },
);

const DELETED: Wording<[string]> = {
  en: (files) => `Deleted ${files}.`,
  de: (files) => `${files} gelöscht.`,
};

export const deleteFiles: Tool<typeof schema> = {
  name: 'delete',
  actor: 'agent',
  schema,
  offers: () => [],
  async run({ files }, { workspace, approve, isAgain, language }) {
    const present: string[] = [];
    for (const file of files) {
      if (await isStored(workspace, file)) present.push(file);
      else if (!isAgain) throw notStored(file);
    }
    const kept: string[] = [];
    for (const target of present) {
      const before = previewOf(await attempt(() => workspace.contents(target)));
      if (await approve({ kind: 'delete', target, before, after: '' }))
        await workspace.remove(target);
      else kept.push(target);
    }
    const gone = files.filter((file) => !kept.includes(file)).join(', ');
    const lines = [
      gone && DELETED[language](gone),
      kept.length > 0 && LEFT[language](kept.join(', ')),
    ];
    const text = lines.filter(Boolean).join(' ');
    const value = kept.length === 0 ? gone : null;
    return { kind: 'answer', answer: answerFrom({ text, value, basis: ASKED[language] }) };
  },
};
