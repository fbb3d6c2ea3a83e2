/** The last step of each tool that makes a source file or its README. */
import { answerFrom, type Answer } from '../../contracts/answer.ts';
import type { ToolResult } from '../../contracts/events.ts';
import { TAKEN, WROTE } from '../artifacts/wording.ts';
import { encode } from '../artifacts/writers/writer.ts';
import type { ToolContext } from '../tools/tool.ts';

export interface Written
  extends Pick<Answer, 'basis'>, Partial<Pick<Answer, 'notes' | 'evidence' | 'grounded'>> {
  file: string;
  /** The answer shows all of it, and later steps take it from there. */
  text: string;
  /** Where they are more than the text. */
  bytes?: Uint8Array;
  /** Whether it takes the place of the file of that name. */
  revises?: boolean;
}

export async function keep(
  { file, text, bytes = encode(text), revises, notes = [], ...rest }: Written,
  { keepFile, language }: ToolContext,
): Promise<ToolResult> {
  const { name, sha256 } = await keepFile(file, bytes, undefined, revises);
  const answer = answerFrom({
    ...rest,
    text: WROTE[language](name),
    body: { kind: 'text', text },
    notes: [...(name === file ? [] : [TAKEN[language](file)]), ...notes],
  });
  return { kind: 'written', file: name, requested: file, sha256, answer };
}
