import { areAkin, isCommon, wordsOf } from '../../../workers/agent/text/words.ts';

/** What the ranker knows of a part. Each `cue` is weighed against each word of the question. */
export interface Traits {
  cues: string[];
  marks: string[];
}

/** How fully the question names a column, from 0 to 2, and whether right after its first word. */
export function naming(asked: string[], name: string): string {
  const words = wordsOf(name);
  const places = words.map((word) => asked.findIndex((other) => areAkin(word, other)));
  const hits = places.filter(
    (at, index) => at >= 0 && (words.length === 1 || !isCommon(words[index] ?? '')),
  );
  if (hits.length === 0) return '0';
  const opener = Math.max(
    asked.findIndex((word) => /^(wh|how|name)/.test(word)),
    0,
  );
  const isEarly = hits.some((at) => at > opener && at <= opener + 2);
  return `${places.every((at) => at >= 0) ? 2 : 1}${isEarly ? 'early' : ''}`;
}

const SUPERLATIVE =
  /most|least|est\b|top|max|min|first|last|best|worst|high|low|more|less|recent|often| or /;
const GAP = /differ|more|less|fewer|er\b|between|apart|after|before|range|by how/;
const AT_LEAST =
  /at least|or (more|greater|higher|above|later|over|longer|after|worse)|since|no less|minimum/;
const AT_MOST =
  /at most|or (less|fewer|lower|under|below|better|earlier|before)|no (more|higher)|top \w+|up to/;

/** A part is unlikely to be meant by a question that has none of its words. For labelling only. */
const SIGNS: Record<string, RegExp> = {
  ...{
    first: /first|top|earliest|initial|1st|oldest|won\b|winner|start/,
    last: /last|final|bottom|latest|recent|newest|\bend/,
  },
  ...{ highest: SUPERLATIVE, lowest: SUPERLATIVE, max: SUPERLATIVE, min: SUPERLATIVE },
  ...{
    'most common': /most|more|often|majority|top|est\b/,
    'least common': /least|fewest|less|only|once/,
  },
  ...{ 'highest sum': SUPERLATIVE, 'lowest sum': SUPERLATIVE, difference: GAP, range: GAP },
  ...{ 'which more': / or |between/, 'which less': / or |between/, average: /average|mean/ },
  next: /next|after|below|follow|behind|succe|under/,
  previous: /before|previous|above|prior|preced|ahead|next/,
  count: /how many|number|total|amount|count|often/,
  whether: /\b(is|was|did|does|were|are|has|have|do)\b/,
  '>=': new RegExp(`${AT_LEAST.source}|between|from`),
  '<=': new RegExp(`${AT_MOST.source}|between|from|within`),
  '>': /more|over|above|after|er than|exceed|past|beyond|beat|later/,
  '<': /less|under|below|before|er than|prior|previous|earlier|above|ahead|beat/,
  ...Object.fromEntries(
    ['!=', 'lacks', 'empty'].map((is) => [
      is,
      /\bno\b|not|n t\b|other|besides|except|outside|without|aside|non/,
    ]),
  ),
};

export function signsOf(part: string, asked: string[]): string[] {
  return SIGNS[part]?.test(asked.join(' ')) === false ? ['no sign'] : [];
}
