/** The code that the adapter is taught must be right, and no grammar holds it to that. */
import { runInNewContext, Script } from 'node:vm';
import { expect, test } from 'vitest';
import { Chance } from '../../bench/tuning/chance.ts';
import { materialFor } from '../../bench/tuning/material.ts';
import { callOf, made } from '../../bench/tuning/programs/functions.ts';
import { anyOrder, persistently } from '../../bench/tuning/programs/orders.ts';
import { Draw } from '../../bench/tuning/programs/phrases.ts';
import { Stage } from '../../bench/tuning/stage.ts';
import type { ProgramLanguage } from '../../workers/contracts/sandbox.ts';
import { testRig } from '../support/ladder-rig.ts';

const DRAWS = 400;
const rig = testRig();

async function inPython(code: string, given: unknown): Promise<unknown[]> {
  const data = `import json\ngiven = json.loads(${JSON.stringify(JSON.stringify(given))})\n`;
  const shelves = { files: new Map(), readings: new Map() };
  const ending = await rig.run({ language: 'python', code: data + code, ...shelves });
  if (ending.kind === 'failed') throw new Error(ending.message);
  return JSON.parse(ending.output) as unknown[];
}

/** The same seed draws the same functions in either language. */
function functionsIn(language: ProgramLanguage) {
  const chance = new Chance(3);
  return Array.from({ length: DRAWS }, (_, at) => {
    chance.fakers.en.seed(at);
    const draw = () => new Draw('en', language, chance).set({ Source: 'a', Tongue: 'a' });
    const it = persistently(() => made(draw(), at % 4 === 0 ? 'act' : 'value', 'next'));
    return { code: it.code, call: callOf(it).call };
  });
}

/** Python rounds a half to the even side. */
const rounded = (value: unknown, code: string) =>
  JSON.stringify(value ?? null, (_, it: unknown) =>
    typeof it !== 'number' ? it : code.includes('round(') ? 0 : Number(it.toPrecision(8)),
  );

test('a function gives the same in Python and in JavaScript', async () => {
  const [python, javascript] = [functionsIn('python'), functionsIn('javascript')];
  const results = await inPython(
    `def result(it):
    names = {}
    exec(it["code"], names)
    try:
        return [eval(it["call"], names)]
    except (TypeError, ValueError, IndexError, AttributeError, ZeroDivisionError):
        return None
print(json.dumps([result(it) for it in given]))`,
    python,
  );
  const compared = python.flatMap(({ code }, at) => {
    const [result, other] = [results[at], javascript[at]];
    // Some take what no drawn argument is, such as a time of day.
    if (!Array.isArray(result) || !other) return [];
    const theirs: unknown = runInNewContext(`${other.code}\n${other.call}`);
    return { ...other, python: rounded(result[0], code), javascript: rounded(theirs, code) };
  });
  expect(compared.length).toBeGreaterThan(DRAWS * 0.9);
  expect(compared.filter((it) => it.python !== it.javascript)).toEqual([]);
});

test('every order has code that compiles, and a request with no mark of the material left', async () => {
  const stage = new Stage(materialFor('training'), new Chance(4));
  const orders = Array.from({ length: DRAWS }, () => anyOrder(stage));
  const isPython = ({ commission: { product } }: (typeof orders)[number]) =>
    'language' in product && product.language === 'python';
  const faults = await inPython(
    `def fault(code):
    try:
        compile(code, "a.py", "exec")
    except SyntaxError:
        return code
print(json.dumps([code for code in given if fault(code)]))`,
    orders.filter(isPython).map(({ code }) => code),
  );
  expect(faults).toEqual([]);
  for (const { code, commission } of orders.filter((it) => !isPython(it))) {
    const isPage = commission.product.kind === 'page';
    const script = isPage ? (/<script>([^]*)<\/script>/.exec(code)?.[1] ?? '') : code;
    expect(() => new Script(script), code).not.toThrow();
  }
  const texts = orders.map(({ code, commission }) => `${commission.request} ${code}`);
  expect(texts.filter((it) => /[«‹§^~]|\{[A-Za-z]+\}|\$\d|undefined/.test(it))).toEqual([]);
});
