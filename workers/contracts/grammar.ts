/**
 * What a model may say at one decision. Engines render this description as GBNF or as a JSON
 * Schema, and the decision parses the reply with the same description, so the two cannot drift.
 */
export type Grammar<Meaning = unknown> =
  | { kind: 'literal'; text: string; meaning?: Meaning }
  | { kind: 'sequence'; parts: Grammar<Meaning>[] }
  | { kind: 'choice'; options: Grammar<Meaning>[] }
  /** One or more characters of that kind, for what no list could hold. */
  | { kind: 'run'; of: keyof typeof RUNS }
  /** Any number of times, also none. The part must not be able to be empty. */
  | { kind: 'repeat'; part: Grammar<Meaning> };

/** Character classes, as both a regular expression and GBNF spell them. */
export const RUNS = { digits: '[0-9]', text: '[^"\\\\\\x00-\\x1f]' };

export function literal<M = never>(text: string, meaning?: M): Grammar<M> {
  return meaning === undefined ? { kind: 'literal', text } : { kind: 'literal', text, meaning };
}

export function sequence<M>(...parts: (Grammar<M> | string)[]): Grammar<M> {
  return {
    kind: 'sequence',
    parts: parts.map((part) => (typeof part === 'string' ? literal<M>(part) : part)),
  };
}

/** A choice without options cannot be spelled, and neither can a sequence that holds one. */
export function choice<M>(options: Grammar<M>[]): Grammar<M> {
  return { kind: 'choice', options: options.filter(canBeSpelled) };
}

export function optional<M>(grammar: Grammar<M>): Grammar<M> {
  return choice([literal<M>(''), grammar]);
}

export const run = (of: keyof typeof RUNS): Grammar<never> => ({ kind: 'run', of });

export const repeat = <M>(part: Grammar<M>): Grammar<M> => ({ kind: 'repeat', part });

function canBeSpelled(grammar: Grammar): boolean {
  if (grammar.kind === 'choice') return grammar.options.length > 0;
  return grammar.kind !== 'sequence' || grammar.parts.every(canBeSpelled);
}

/** The meanings of the literals that spell exactly `text`, in order; null if none do. */
export function meaningsOf<M>(grammar: Grammar<M>, text: string): M[] | null {
  for (const [end, meanings] of matches(grammar, text, 0)) {
    if (end === text.length) return meanings;
  }
  return null;
}

function* matches<M>(grammar: Grammar<M>, text: string, at: number): Generator<[number, M[]]> {
  if (grammar.kind === 'literal') {
    if (!text.startsWith(grammar.text, at)) return;
    yield [at + grammar.text.length, grammar.meaning === undefined ? [] : [grammar.meaning]];
  } else if (grammar.kind === 'choice') {
    for (const option of grammar.options) yield* matches(option, text, at);
  } else if (grammar.kind === 'run') {
    const longest = new RegExp(`^${RUNS[grammar.of]}*`).exec(text.slice(at))?.[0].length ?? 0;
    for (let length = longest; length > 0; length--) yield [at + length, []];
  } else if (grammar.kind === 'repeat') {
    yield* matches(optional(sequence(grammar.part, grammar)), text, at);
  } else {
    const [first, ...parts] = grammar.parts;
    if (!first) {
      yield [at, []];
      return;
    }
    for (const [middle, head] of matches(first, text, at)) {
      for (const [end, tail] of matches({ kind: 'sequence', parts }, text, middle)) {
        yield [end, [...head, ...tail]];
      }
    }
  }
}

/** Every text that the grammar allows, or null if there are more than `limit`. */
export function spellings(grammar: Grammar, limit: number): string[] | null {
  if (grammar.kind === 'literal') return [grammar.text];
  if (grammar.kind === 'run' || grammar.kind === 'repeat') return null;
  const isChoice = grammar.kind === 'choice';
  let texts = isChoice ? [] : [''];
  for (const child of isChoice ? grammar.options : grammar.parts) {
    const more = spellings(child, limit);
    if (!more || (isChoice ? texts.length + more.length : texts.length * more.length) > limit) {
      return null;
    }
    texts = isChoice ? [...texts, ...more] : texts.flatMap((head) => more.map((t) => head + t));
  }
  return [...new Set(texts)];
}
