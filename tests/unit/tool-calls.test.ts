import { describe, expect, test } from 'vitest';
import { isRightCall } from '../../bench/suites/bfcl.ts';
import { jsonGrammar, spellJson } from '../../workers/agent/decisions/json-grammar.ts';
import { proposeCall } from '../../workers/agent/loop/propose-call.ts';
import { meaningsOf } from '../../workers/contracts/grammar.ts';
import type { ToolSpec, ValueSpec } from '../../workers/contracts/tool-spec.ts';
import { toGbnf } from '../../workers/inference/grammar/gbnf.ts';
import { scripted } from '../support/scripted-model.ts';

const SHIP: ToolSpec = {
  name: 'post.ship',
  parameters: {
    type: 'object',
    properties: {
      town: { type: 'string' },
      kilos: { type: 'number' },
      speed: { enum: ['slow', 'fast'] },
      sizes: { type: 'array', items: { type: 'integer' } },
      to: { type: 'object', properties: { name: { type: 'string' }, floor: { type: 'integer' } } },
    },
    required: ['town'],
  },
};

describe('the grammar of a schema', () => {
  test.for<[ValueSpec, string, boolean]>([
    [{ type: 'integer' }, '-120', true],
    [{ type: 'integer' }, '007', false],
    [{ type: 'integer' }, '1.5', false],
    [{ type: 'number' }, '6.02e+23', true],
    [{ type: 'number' }, '1.', false],
    [{ type: 'string' }, '"Süß \\"x\\"\\n"', true],
    [{ type: 'string' }, '"a\nb"', false],
    [{ type: 'string' }, '"a"b"', false],
    [{ type: 'something new' }, '""', true],
    [{ enum: [1, 'a'] }, '"b"', false],
    [{ type: 'array', items: { type: 'boolean' } }, '[true, false]', true],
    [{ type: 'array', items: { type: 'boolean' } }, '[true, ]', false],
    [{ type: 'object' }, '{"a": [1, "b"], "c": 2}', true],
    [
      SHIP.parameters,
      '{"town": null, "kilos": null, "speed": null, "sizes": null, "to": null}',
      false,
    ],
  ])('%j allows %s: %s', ([spec, text, isAllowed]) => {
    expect(meaningsOf(jsonGrammar(spec), text) !== null).toBe(isAllowed);
  });

  test('is rendered with a class and a repeat', () => {
    expect(toGbnf(jsonGrammar({ type: 'array', items: { type: 'integer' } }))).toMatch(
      /\[0-9\]\+[^]*\)\*/,
    );
  });
});

describe('a proposed call', () => {
  const propose = async (...lines: string[]) => {
    const model = scripted(lines);
    return (await proposeCall('Send it', [SHIP], async () => model, new AbortController().signal))
      .outcome;
  };

  test('leaves out what is null', async () => {
    const input = { town: 'Ulm', sizes: [3, 4], to: { floor: 2 } };
    expect(await propose(SHIP.name, spellJson(input, SHIP.parameters))).toStrictEqual({
      kind: 'call',
      call: { name: SHIP.name, arguments: input },
    });
  });

  test('may be none', async () => {
    expect(await propose('none')).toEqual({ kind: 'none' });
  });

  test.for([['format_disk'], [SHIP.name, '{"town": 4}']])('fails on %s %s', async (lines) => {
    expect(await propose(...lines)).toMatchObject({ kind: 'failed' });
  });
});

describe('a call is scored', () => {
  const accepted = {
    town: ['New York, NY'],
    kilos: ['', 2],
    sizes: [[3, 4]],
    to: ['', { floor: [2], name: [''] }],
  };
  const item = { request: '', tools: [SHIP], gold: { name: SHIP.name, accepted } };
  const right = { town: 'new york ny', sizes: [3, 4] };

  test.for<[string, Record<string, unknown>, boolean]>([
    ['loosely in its strings', right, true],
    ['with an optional value', { ...right, kilos: 2, to: { floor: 2 } }, true],
    ['exactly in its numbers', { ...right, kilos: '2' }, false],
    ['by the order of a list', { ...right, sizes: [4, 3] }, false],
    ['by every key of an object', { ...right, to: { floor: 3 } }, false],
    ['without a value that is owed', { town: right.town }, false],
    ['with a parameter too many', { ...right, speed: 'fast' }, false],
  ])('%s', ([, given, passed]) => {
    expect(isRightCall({ name: SHIP.name, arguments: given }, item)).toBe(passed);
  });

  test('as right without a call only where none is meant', () => {
    expect([isRightCall(null, item), isRightCall(null, { ...item, gold: null })]).toEqual([
      false,
      true,
    ]);
  });
});
