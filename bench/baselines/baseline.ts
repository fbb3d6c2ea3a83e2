import type { Message } from '../../workers/contracts/completion.ts';

export interface TableQuestion {
  question: string;
  file: string;
  csv: string;
}

/** Free text from the model that is being measured. Null if the prompt does not fit its window. */
export type Chat = (messages: Message[], maxTokens: number) => Promise<string | null>;

/** Another way to have the same model answer a question on a table. */
export interface Baseline {
  name: string;
  /** Why it cannot run here, if it cannot. */
  obstacle?(): Promise<string | null>;
  /** Null for no answer. */
  answer(question: TableQuestion, chat: Chat): Promise<string | null>;
}

/** About 2,500 tokens, which leaves room in a window of 4,096. */
const MOST_CHARACTERS = 4500;

export const shown = (csv: string) =>
  csv.length > MOST_CHARACTERS ? csv.slice(0, csv.lastIndexOf('\n', MOST_CHARACTERS)) : csv;

/** Lenient: the reply itself, its first line, and what follows "is" or a colon each get a chance. */
export function readingsOf(reply: string): string[] {
  const [line = ''] = reply.trim().split('\n');
  const bare = line.replace(/[.!]$/, '');
  return [reply, line, bare, bare.replace(/^.*(?:\bis|\bwas|\bare|:) /, '')];
}
