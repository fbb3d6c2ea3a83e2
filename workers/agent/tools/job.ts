/** What the tools share that need the model row by row. */
import { Type } from '@sinclair/typebox';
import type { Question, ToolResult } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';

const MOST_QUESTIONS = 1000;

/** A call without these gives its questions. The loop asks them, and calls again with them. */
export const answersSchema = Type.Optional(
  Type.Array(
    Type.Object(
      { about: Type.String(), field: Type.String(), value: Type.Optional(Type.String()) },
      { additionalProperties: false },
    ),
  ),
);

export function asking(questions: Question[]): ToolResult {
  if (questions.length <= MOST_QUESTIONS) return { kind: 'questions', questions };
  throw new Fault(
    'bad-input',
    `That needs ${questions.length} answers of the model, and the limit is ${MOST_QUESTIONS}. Work on a part.`,
  );
}
