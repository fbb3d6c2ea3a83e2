import { Type } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import { counted, type Wording } from '../text/language.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object({}, { additionalProperties: false });

const HEADLINE: Wording<[number]> = {
  en: (count) => `The workspace holds ${counted(count, 'file', 'files')}:`,
  de: (count) =>
    `Im Arbeitsbereich ${count === 1 ? 'liegt' : 'liegen'} ${counted(count, 'Datei', 'Dateien')}:`,
};
const BASIS = { en: 'Listed the workspace.', de: 'Den Arbeitsbereich aufgelistet.' };

export const listFiles: Tool<typeof schema> = {
  name: 'list',
  actor: 'agent',
  schema,
  offers: ({ named }) =>
    named.length > 0 ? [] : [{ text: 'files', choice: { kind: 'call', tool: 'list', input: {} } }],
  async run(_input, { workspace, language }) {
    const names = (await workspace.list()).map((file) => file.name);
    const answer = answerFrom({
      text: HEADLINE[language](names.length),
      body: { kind: 'text', text: names.join('\n') },
      basis: BASIS[language],
    });
    return { kind: 'answer', answer };
  },
};
