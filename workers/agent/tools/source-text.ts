/** The text that a writing tool works on: a file, or pasted words. */

import { Type } from '@sinclair/typebox';
import { Fault } from '../../contracts/failure.ts';
import { fileNamed } from './file-lookup.ts';
import type { ToolContext } from './tool.ts';

const PASTED = { en: 'the text', de: 'dem Text' };

/** One of the two. */
export const sourceFields = {
  file: Type.Optional(Type.String()),
  text: Type.Optional(Type.String()),
};

export async function sourceText(
  { file, text }: { file?: string; text?: string },
  context: ToolContext,
) {
  const { language } = context;
  if (file === undefined) {
    if (!text?.trim()) throw new Fault('bad-input', 'Name a file, or give a text.');
    return { name: PASTED[language], text, notes: [] };
  }
  const content = await fileNamed(context, file);
  if (content.kind !== 'document') throw new Fault('bad-input', `${file} is not a document.`);
  return { name: file, text: content.text, notes: content.warnings.map((it) => it[language]()) };
}
