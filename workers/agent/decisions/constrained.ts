import { byteLength } from '../../contracts/bytes.ts';
import type { Grammar } from '../../contracts/grammar.ts';
import { calling, mistaken, type Decision, type Reading } from './decision.ts';
import { findJsonCall, findMeanings } from './unwrap.ts';

interface Constrained<Meaning> extends Omit<Decision, 'grammar' | 'parse'> {
  grammar: Grammar<Meaning>;
  interpret: (meanings: Meaning[]) => Reading;
  /** Tells a model that strayed from the grammar what it may say. */
  reminder: string;
  /** The tools that a JSON call may name here. Few, wherever the prompt holds a file's words. */
  callable: string[] | 'any';
}

/** A decision whose parser is its grammar. A well-formed JSON tool call is understood as well. */
export function constrained<Meaning>(parts: Constrained<Meaning>): Decision {
  const { interpret, reminder, callable, ...decision } = parts;
  return {
    ...decision,
    parse(reply) {
      const meanings = findMeanings(decision.grammar, reply);
      if (meanings) return interpret(meanings);
      const call = findJsonCall(reply);
      if (call === 'broken') return mistaken('broken-json', `That JSON is broken. ${reminder}`);
      if (call && (callable === 'any' || callable.includes(call.tool)))
        return calling(call.tool, call.input);
      return mistaken('unreadable', `That is not an allowed reply. ${reminder}`);
    },
  };
}

/** The `maxTokens` of a decision whose reply is one of these. */
export const roomForAny = (replies: string[]) => Math.max(...replies.map(byteLength), 0) + 4;
