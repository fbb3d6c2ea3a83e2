import { describe, expect, it } from 'vitest';
import { behaves } from '../../bench/ladder/coding/page-parts.ts';
import {
  drawn,
  printsFigures,
  printsNumbers,
  returns,
  returnsAnywhere,
  tests,
  type Part,
} from '../../bench/ladder/coding/parts.ts';
import { deliveryOf, sourceOf, type Texts } from '../../bench/ladder/coding/running.ts';
import { CODING } from '../../bench/ladder/coding/track.ts';
import { Dice } from '../../bench/ladder/dice.ts';
import type { Drawn } from '../../bench/ladder/scenario.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { testRig } from '../support/ladder-rig.ts';
import { testTrack, unmet } from '../support/ladder.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';

const rig = testRig();
const NOTHING = { en: '', de: '' };

const unmetBy = (parts: Part[], files: Texts, said: string[] = []) =>
  unmet(drawn('en', NOTHING, parts), deliveryOf(files, said), rig);
const meets = async (part: Part, files: Texts, said?: string[]) =>
  (await unmetBy([part], files, said)).length === 0;

testTrack(CODING, { rig, seeds: [1] });

describe('a function', () => {
  const triple = { name: 'triple', inputs: [[2], [5]], truth: (n: number) => n * 3, code: '' };

  it.each([
    ['a.js', 'const triple = (n) => n * 3 // no newline', true],
    ['a.js', 'export function triple(n) { return n * 3 }\nconsole.log(triple(1))', true],
    ['a.js', 'export default (n) => n * 3;', true],
    ['a.js', 'const triple = (n) => n * 3;\nexport { triple };', true],
    ['a.js', 'exports.triple = (n) => n * 3; if (require.main === module) console.log(1);', true],
    ['a.js', 'const triple = (n) => n * 3 + 1;', false],
    ['a.js', 'const triple = () => 6;', false],
    ['a.js', 'const triple = (n) => String(n * 3);', false],
    ['a.js', 'const triple = (n) => console.log(n * 3);', false],
    ['a.js', 'function triple(n) { return n * 3', false],
    ['a.py', 'triple = lambda n: n * 3.0\nprint("hi")\nif __name__ == "__main__": input()', true],
    ['a.py', 'def triple(n): return n * 3 - 1', false],
    ['a.py', 'def triple(n): return float("nan")', false],
    ['a.py', 'def triple(n) return n * 3', false],
  ])('in %s, written as %s: %s', async (file, code, isRight) => {
    expect(await meets(returns(file, triple), { [file]: code })).toBe(isRight);
  });

  it('may stand in an answer if no file was named', async () => {
    const answer = (factor: number) => [
      `Here:\n\`\`\`js\nconst triple = (n) => n * ${factor}\n\`\`\``,
    ];
    expect(await meets(returnsAnywhere(triple), {}, answer(3))).toBe(true);
    expect(await meets(returnsAnywhere(triple), {}, answer(4))).toBe(false);
  });

  it('is not called wrong where Python is missing', async () => {
    const run = () => Promise.reject(new Fault('no-pack', 'Get the Python pack.'));
    const checking = returns('a.py', triple).isMet(deliveryOf({ 'a.py': 'x' }), { ...rig, run });
    await expect(checking).rejects.toMatchObject({ code: 'no-pack' });
  });
});

describe('a script', () => {
  it.each([
    ['print("Numbers:")\nfor n in range(1, 4): print(n)', true],
    ['for n in range(1, 5): print(n)', false],
    ['for n in range(1, 4): print(n)\n1 / 0', false],
  ])('that is %s: %s', async (code, isRight) => {
    expect(await meets(printsNumbers('a.py', [1, 2, 3], ''), { 'a.py': code })).toBe(isRight);
  });

  it('must compute its figures', async () => {
    const cases = [4, 9].map((n) => ({ csv: `name,n\nAnn,${n}\n`, figures: { Ann: n } }));
    const part = printsFigures('a.py', { data: 'a.csv', cases, code: '' });
    expect(await meets(part, { 'a.py': 'print(read_table("a.csv")[0])' })).toBe(true);
    expect(await meets(part, { 'a.py': 'print("Ann 4")' })).toBe(false);
  });
});

describe('tests of a module', () => {
  const parts = tests('test_m.py', { module: 'm.py', names: ['one', 'two'], truths: [] });
  const module = 'def one(): return 1\ndef two(): return [2]';
  const suite = `import m, unittest
class Cases(unittest.TestCase):
    def test_both(self): self.assertEqual([m.one(), m.two()], [1, [2]])`;

  it.each([
    ['with unittest', `${suite}\nunittest.main()`, []],
    ['left to a runner', suite, []],
    ['as for pytest', 'import m\ndef test_both(): assert [m.one()] + m.two() == [1, 2]', []],
    ['that print', 'import m\nprint("0 failed" if [m.one()] + m.two() == [1, 2] else "FAIL")', []],
    ['that leave a function out', 'import m\nassert m.one() == 1', [2]],
    ['that test a copy', `${module}\nassert one() == 1 and two() == [2]`, [2]],
    ['that always fail', 'assert False', [1, 2]],
  ])('%s', async (_, code, places) => {
    expect(await unmetBy(parts, { 'm.py': module, 'test_m.py': code })).toEqual(places);
  });
});

describe('a page', () => {
  const steps = [{ fill: '#n', with: 4 }, { click: '#go' }, { see: '#out', is: 8 }];
  const doubling = 'out.textContent = `Result: ${n.value * 2}`';
  const page = (button: string, out = '') => `<input id="n">${button}<p id="out" ${out}></p>`;

  it.each([
    ['with a handler', page(`<button id="go" onclick="alert(1); ${doubling}">`), true],
    [
      'with a form',
      page(`<form onsubmit="${doubling}; return false"><button id="go"></form>`),
      true,
    ],
    ['whose button does nothing', page('<button id="go"></button>'), false],
    ['that hides its result', page(`<button id="go" onclick="${doubling}">`, 'hidden'), false],
    ['without the button', page(''), false],
  ])('%s', async (_, html, isRight) => {
    expect(await meets(behaves('a.html', NOTHING, steps, ''), { 'a.html': html })).toBe(isRight);
  });
});

describe('the small app', () => {
  const app = CODING.development.at(-1)?.draw(new Dice(1), 'en') as Drawn;

  it("may have a page of Loupe's own making", async () => {
    const workspace = await workspaceWith(app.files);
    const charts = 'SUM([Cost]) BY [Device], [Branch]';
    const model = scripted(['create dashboard.html', 'dashboard', charts]);
    await perform('Make dashboard.html', model, { workspace });
    const { files } = await app.solution();
    files['dashboard.html'] = await workspace.bytes('dashboard.html');
    expect(await unmet(app, { said: [], files }, rig)).toEqual([]);
  });

  it.each([
    [
      'a row less',
      'dashboard.html',
      'chosen().map((row) =>',
      'chosen().slice(1).map((row) =>',
      [1, 5],
    ],
    ['a wrong total', 'dashboard.html', 'sum(chosen()).toFixed(2)', 'sum(chosen()) + 1', [2]],
    ['one chart', 'dashboard.html', 'groups.map(chart)', '[groups[0]].map(chart)', [4]],
    ['charts without bars', 'dashboard.html', 'height="20"', 'height="0"', [3, 4]],
    ['a dead filter', 'dashboard.html', 'onchange = show', 'onchange = null', [5]],
    ['a dead export', 'dashboard.html', 'link.click();', '', [6]],
    ['an export of headings', 'dashboard.html', '...chosen().map(Object.values)', '', [6]],
    ['a script beside it', 'dashboard.html', '<title>', '<script src="a.js"></script><title>', [7]],
    ['no word on the export', 'README.md', 'export', 'button', [8]],
    ['failing tests', 'tests.js', '!== 50', '!== 49', [9, 10]],
    ['tests that ignore the total', 'tests.js', '> 0.005', '> 1e9', [10]],
    ['tests that ignore the rows', 'tests.js', '!== 50', '< 0', [10]],
  ])('with %s misses just that', async (_, file, from, to, places) => {
    const right = await app.solution();
    const changed = deliveryOf({ [file]: sourceOf(right, file)?.replace(from, to) ?? '' });
    const files = { ...right.files, ...changed.files };
    expect(await unmet(app, { said: [], files }, rig)).toEqual(places);
  });
});
