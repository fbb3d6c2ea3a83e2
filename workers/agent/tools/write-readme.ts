import { Type } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { draftOf, materialOf } from '../artifacts/material.ts';
import { decode } from '../artifacts/writers/writer.ts';
import { render } from '../artifacts/writers/writers.ts';
import { keep } from '../source/keeping.ts';
import { isPage, isScript } from '../source/languages.ts';
import { readmeOn, type Described } from '../source/readme.ts';
import type { Wording } from '../text/language.ts';
import type { Tool } from './tool.ts';

const part = Type.Object(
  { file: Type.String(), requests: Type.Array(Type.String()) },
  { additionalProperties: false },
);
const schema = Type.Object(
  { file: Type.String(), about: Type.Array(part) },
  { additionalProperties: false },
);

const BASIS: Wording<[string]> = {
  en: (files) =>
    `Code listed the facts of ${files}. What a function is for is quoted from your request.`,
  de: (files) =>
    `Code hat die Fakten zu ${files} aufgelistet. Wozu eine Funktion dient, ist aus deinem Auftrag zitiert.`,
};

/** No model writes it, so it names no file, function or column that is not there. */
export const writeReadme: Tool<typeof schema> = {
  name: 'readme',
  actor: 'agent',
  schema,
  offers: () => [],
  async run({ file, about }, context) {
    const { workspace, language } = context;
    const { files } = await workspace.snapshot();
    const described: Described[] = [];
    for (const { file: name, requests } of about) {
      const content = files.find((it) => it.file === name);
      if (!content) continue;
      const code = isScript(name) || isPage(name) ? decode(await workspace.bytes(name)) : '';
      described.push({
        file: name,
        code,
        requests,
        table: content.kind === 'table' ? content.table : undefined,
      });
    }
    if (described.length === 0) throw new Fault('not-found', 'There is no file to describe.');
    const text = readmeOn(described, language);
    const material = materialOf(answerFrom({ text, basis: '' }), { markup: 'markdown' });
    const bytes = await render(draftOf(material, file, language));
    const basis = BASIS[language](described.map((it) => it.file).join(', '));
    return keep({ file, text, bytes, basis }, context);
  },
};
