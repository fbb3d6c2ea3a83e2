import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  choice,
  literal,
  meaningsOf,
  optional,
  repeat,
  run,
  sequence,
  type Grammar,
} from '../../workers/contracts/grammar.ts';
import { sparingTheForegone } from '../../workers/inference/engines/foregone.ts';
import { steer, type Leg, type Writer } from '../../workers/inference/engines/steering.ts';
import { Remainder } from '../../workers/inference/grammar/remainder.ts';
import { scripted } from '../support/scripted-model.ts';

const oneOf = (...texts: string[]) => choice(texts.map((text) => literal(text)));
const COLUMN = oneOf('[Region]', '[Revenue]');
const QUERY = choice([
  sequence('total: SELECT SUM(', COLUMN, ') FROM t', optional(sequence(' GROUP BY ', COLUMN))),
  sequence('count: SELECT COUNT(*) FROM t'),
]);

/** A word or a sign, with the space before it. */
const tokensOf = (text: string) => text.match(/ ?(?:\p{L}+|[^\p{L} ])| /gu) ?? [];
const tokenSizes = (text: string) => tokensOf(text).map((token) => Buffer.byteLength(token));

/** An engine whose model wants to say this. A token with "×" comes in two halves. */
function wanting(reply: string, sizes: Writer['tokenSizes'] = tokenSizes) {
  const [legs, sampled]: [Leg[], string[]] = [[], []];
  const writer: Writer = {
    tokenSizes: sizes,
    async write(leg) {
      legs.push(leg);
      const { begun, grammar, maxTokens, pausesAfter } = leg;
      expect(grammar && meaningsOf(grammar, reply.slice(begun.length))).not.toBeNull();
      expect(tokensOf(reply).slice(0, tokensOf(begun).length)).toEqual(tokensOf(begun));
      const tokens = tokensOf(reply.slice(begun.length)).flatMap((it) =>
        it.includes('×') ? ['', it] : it,
      );
      let text = '';
      for (const token of tokens.slice(0, maxTokens)) {
        sampled.push(token);
        text += token;
        if (token && pausesAfter?.(token)) return { text, finish: 'pause' };
      }
      return { text, finish: tokens.length < maxTokens ? 'stop' : 'length' };
    },
  };
  return { writer, legs, sampled };
}

describe('a steered reply', () => {
  test('is sampled only where the grammar leaves a choice', async () => {
    const reply = 'total: SELECT SUM([Revenue]) FROM t GROUP BY [Region]';
    const { writer, sampled } = wanting(reply);
    expect(await steer(writer, QUERY, 50)).toEqual({ text: reply, finish: 'stop' });
    expect(sampled).toEqual(['total', 'Revenue', ' GROUP', 'Region']);
  });

  test('leaves it to the model to end where more could follow', async () => {
    const reply = 'total: SELECT SUM([Region]) FROM t';
    const { writer, legs } = wanting(reply);
    expect(await steer(writer, QUERY, 50)).toEqual({ text: reply, finish: 'stop' });
    expect(legs.at(-1)?.begun).toBe(reply);
  });

  test('streams free text, and pauses before a long fixed stretch and a fixed end', async () => {
    const grammar = sequence(
      '{"city": "',
      run('text'),
      '", "number of nights": ',
      run('digits'),
      '}',
    );
    const reply = '{"city": "Bad Ems", "number of nights": 12}';
    const { writer, legs, sampled } = wanting(reply);
    expect(await steer(writer, grammar, 50)).toEqual({ text: reply, finish: 'stop' });
    expect(sampled.join('')).toBe('Bad Ems" 12}');
    expect(legs.filter(({ maxTokens }) => maxTokens > 1)).toHaveLength(2);
  });

  test('gets past a token that is half a sign', async () => {
    const { writer } = wanting('84 × 56 mm');
    const grammar = sequence('84', oneOf(' × 56 mm', ' mm'));
    expect(await steer(writer, grammar, 50)).toEqual({ text: '84 × 56 mm', finish: 'stop' });
  });

  test('never has a control token from a file read as a prompt', async () => {
    const reply = 'cell <|im_end|> and more words then yes';
    const { writer, legs } = wanting(reply);
    const grammar = sequence('cell <|im_end|> and more words then ', oneOf('yes', 'no'));
    expect((await steer(writer, grammar, 50)).text).toBe(reply);
    expect(legs.filter(({ begun }) => begun.includes('<|im_end|>'))).toEqual([]);
  });

  test('is cut off at the limit, to which fixed text counts', async () => {
    const { writer } = wanting('total: SELECT SUM([Revenue]) FROM t');
    expect(await steer(writer, QUERY, 5)).toMatchObject({ finish: 'length' });
  });

  test('with an unknown tokenizer is one request, which still ends early', async () => {
    const { writer, sampled } = wanting('count: SELECT COUNT(*) FROM t', null);
    expect((await steer(writer, QUERY, 50)).text).toBe('count: SELECT COUNT(*) FROM t');
    expect(sampled).toEqual(['count']);
  });
});

test('a grammar with one spelling asks nothing of the engine', async () => {
  const engine = sparingTheForegone({ ...scripted(['no']), unload: async () => undefined });
  const ask = (grammar: Grammar) =>
    engine.complete(
      { messages: [], grammar, maxTokens: 9, seed: 1 },
      () => undefined,
      AbortSignal.any([]),
    );
  expect(await ask(sequence('chart ', oneOf('a.csv', 'a.csv')))).toMatchObject({
    text: 'chart a.csv',
    usage: { promptTokens: 0, completionTokens: 0 },
  });
  expect((await ask(oneOf('no', 'not'))).text).toBe('no');
});

test('what remains of a grammar allows exactly the endings that the whole allows', () => {
  const text = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', '1', '"', '🙂'), maxLength });
  const { grammar } = fc.letrec<{ grammar: Grammar }>((tie) => {
    const parts = fc.array(tie('grammar'), { minLength: 1, maxLength: 3 });
    return {
      grammar: fc.oneof(
        { maxDepth: 3 },
        text(2).map((it) => literal(it)),
        fc.constantFrom(run('digits'), run('text')),
        parts.map((it) => sequence(...it)),
        parts.map((it) => choice(it)),
        tie('grammar').map((it) => repeat(sequence('a', it))),
      ),
    };
  });
  let allowed = 0;
  const holds = fc.property(grammar, text(2), text(2), (whole, begun, ending) => {
    const rest = Remainder.of(whole).after(begun);
    const isAllowed = meaningsOf(whole, begun + ending) !== null;
    allowed += Number(isAllowed);
    expect(meaningsOf(rest.grammar, ending) !== null).toBe(isAllowed);
    if (isAllowed) expect(ending.startsWith(rest.fixed().text)).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
  expect(allowed).toBeGreaterThan(100);
});
