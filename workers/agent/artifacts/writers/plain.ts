import { recordsOf } from '../../tables/derive.ts';
import { footnotesOf, partsOf, proseOf, type Draft } from '../material.ts';
import { csvOf } from './csv.ts';
import { decode, encode, hasInOrder, type Writer } from './writer.ts';

const underlined = (title: string, sign: string) => `${title}\n${sign.repeat(title.length)}`;

function textOf(draft: Draft): string {
  if (!draft.sections) return draft.table ? csvOf(draft.table, draft.file) : proseOf(draft);
  const sections = partsOf(draft).flatMap((part) => [
    underlined(part.title, '-'),
    textOf(part),
    ...footnotesOf(part),
  ]);
  return [underlined(draft.title, '='), ...sections].join('\n\n');
}

export const plain: Writer = {
  write: (draft) => encode(textOf(draft)),
  holds: (bytes, draft) => hasInOrder(decode(bytes), [textOf(draft)]),
};

function dataOf(draft: Draft): unknown {
  const { table, answer } = draft;
  if (draft.sections) {
    const sections = partsOf(draft).map((part) => ({
      title: part.title,
      data: dataOf(part),
      notes: footnotesOf(part),
    }));
    return { title: draft.title, sections };
  }
  if (table) return recordsOf(table);
  try {
    if (!answer.grounded) return JSON.parse(proseOf(draft));
  } catch {
    // Words that are no JSON become a string in it.
  }
  return { answer: answer.value ?? proseOf(draft) };
}

export const json: Writer = {
  write: (draft) =>
    encode(JSON.stringify(dataOf(draft), null, draft.table || draft.sections ? 2 : 0)),
  holds: (bytes, draft) =>
    JSON.stringify(JSON.parse(decode(bytes))) === JSON.stringify(dataOf(draft)),
};
