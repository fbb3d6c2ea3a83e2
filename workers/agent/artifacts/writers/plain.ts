import { recordsOf } from '../../tables/derive.ts';
import { proseOf, type Draft } from '../material.ts';
import { csvOf } from './csv.ts';
import { decode, encode, hasInOrder, type Writer } from './writer.ts';

const textOf = (draft: Draft) => (draft.table ? csvOf(draft.table, draft.file) : proseOf(draft));

export const plain: Writer = {
  write: (draft) => encode(textOf(draft)),
  holds: (bytes, draft) => hasInOrder(decode(bytes), [textOf(draft)]),
};

function dataOf(draft: Draft): unknown {
  const { table, answer } = draft;
  if (table) return recordsOf(table);
  try {
    if (!answer.grounded) return JSON.parse(proseOf(draft));
  } catch {
    // Words that are no JSON become a string in it.
  }
  return { answer: answer.value ?? proseOf(draft) };
}

export const json: Writer = {
  write: (draft) => encode(JSON.stringify(dataOf(draft), null, draft.table ? 2 : 0)),
  holds: (bytes, draft) =>
    JSON.stringify(JSON.parse(decode(bytes))) === JSON.stringify(dataOf(draft)),
};
