import { expect, test } from 'vitest';
import { codeIn, pageIn } from '../../workers/agent/decisions/code-reply.ts';
import type { Task } from '../../workers/agent/loop/task.ts';
import { fileMentions } from '../../workers/agent/context/file-names.ts';
import type { Ask } from '../../workers/agent/planning/inquiry.ts';
import { regrouped } from '../../workers/agent/planning/source-steps.ts';
import { briefsIn, shareOf } from '../../workers/agent/source/briefs.ts';
import { examplesIn, signaturesIn } from '../../workers/agent/source/calls.ts';
import { extended, withoutUsage } from '../../workers/agent/source/definitions.ts';
import { glossed } from '../../workers/agent/source/german.ts';
import { payloadsOf, type Entry } from '../../workers/contracts/events.ts';
import { testRig } from '../support/ladder-rig.ts';
import { scripted, type Line } from '../support/scripted-model.ts';
import { perform, textIn, workspaceWith } from '../support/tasks.ts';
import { tuned } from '../support/tuned-model.ts';

const rig = testRig();
const PETS = 'Name,Kilos\nRex,30\nMia,4.5';
const TWICE = 'function twice(n) {\n  return 2 * n;\n}';
const HALF = 'function half(n) {\n  return n / 2;\n}';

/** Tasks on one workspace, each after the one before. The scripted model counts as a small one. */
async function session(more: Partial<Task> = {}, name = 'scripted-360m') {
  const workspace = await workspaceWith({ 'pets.csv': PETS });
  const earlier: Entry[] = [];
  return {
    workspace,
    read: (file: string) => textIn(workspace, file),
    say: async (text: string, ...lines: Line[]) => {
      const model = scripted(lines);
      model.info.name = name;
      const runProgram: Task['runProgram'] = (program) => rig.run(program);
      const report = await perform(text, model, { workspace, earlier, runProgram, ...more });
      earlier.push(...report.events);
      const outcome = payloadsOf(report.events, 'task.ended')[0]?.outcome;
      const basis = outcome?.status === 'done' ? outcome.answer.basis : '';
      const told = model.requests.map(({ messages }) => messages.at(-1)?.content).join('\n');
      return { ...report, basis, told };
    },
  };
}

const WRITE_TWICE = ['Write twice(n) in n.js', 'create n.js', 'function', TWICE] as const;

test('a new script is written without the talk and the trial calls around it', async () => {
  const { say, read } = await session();
  const reply = `Sure, here it is:\n\`\`\`\n${TWICE}\nconsole.log(twice(4));\n\`\`\`\nIt doubles.`;
  const report = await say('Write twice(n) in n.js', 'create n.js', 'function', reply);
  expect(await read('n.js')).toBe(`${TWICE}\n`);
  expect(report.basis).toMatch(/without an error. Nothing checked its logic/);
});

test("an error and a missed example go back to the model, and only the last try's code is kept", async () => {
  const { say, read } = await session();
  const tries = ['function twice(n) { return n *; }', 'function twice(n) { return n + n + n; }'];
  const request = 'Write twice(n) in n.js so that twice(4) is 8';
  const report = await say(request, 'create n.js', 'function', ...tries, TWICE);
  expect(report.told).toMatch(/SyntaxError[^]*twice\(4\) gives 12, but must give 8/);
  expect(report.basis).toContain('meets 1 example');
  expect(await read('n.js')).toBe(`${TWICE}\n`);
});

test('code that never runs is not kept', async () => {
  const { say, workspace } = await session();
  const report = await say('Write a script a.js that greets', 'create a.js', 'script', 'greet()');
  expect(report.status).toBe('failed');
  expect((await workspace.list()).map(({ name }) => name)).toEqual(['pets.csv']);
});

test('a small model that runs past its limit is not asked again, unless its function was whole', async () => {
  const { say, read } = await session();
  const cutOff = (text: string) => ({ cutOff: text });
  const endless = await say(
    'Write twice(n) in m.js',
    'create m.js',
    'function',
    cutOff('function twice(n) {\n  n;'),
    TWICE,
  );
  expect(endless.answer).toContain('did not get to the end');
  await say(
    'Write twice(n) in n.js',
    'create n.js',
    'function',
    cutOff(`${TWICE}\ntwice(1);\ntwice(`),
  );
  expect(await read('n.js')).toBe(`${TWICE}\n`);
});

test('a parameter that the code ignores goes back to the model', async () => {
  const { say, read } = await session();
  const report = await say(
    'Write twice(n) in n.js',
    'create n.js',
    'function',
    'function twice(n) { return 2; }',
    TWICE,
  );
  expect(report.told).toContain('must depend on n');
  expect(await read('n.js')).toBe(`${TWICE}\n`);
});

test('a later task adds to the file with consent, and calls its function', async () => {
  const { say, read } = await session({ consent: async () => true });
  await say(...WRITE_TWICE);
  await say('Add a function half(n) too', 'function', `function twice(n) { return n; }\n${HALF}`);
  expect(await read('n.js')).toBe(`${TWICE}\n\n${HALF}\n`);
  expect((await say('What is twice(21)?', 'call')).value).toBe(42);
  expect((await say('Run half for 9', 'call', 'console.log(half(9))')).value).toBe(4.5);
});

test('a request that the model takes for none on code goes its usual way', async () => {
  const { say } = await session();
  await say(...WRITE_TWICE);
  const report = await say('Which files are there?', 'none', 'answer', 'files');
  expect(report.answer).toContain('pets.csv');
});

test('a change takes the place of one function, and is held to the example', async () => {
  const { say, read } = await session({ consent: async () => true });
  const wrong = HALF.replace('2', '3');
  const order = ['Write n.js with twice(n) and half(n)', 'create n.js', 'function'] as const;
  expect((await say(...order, TWICE, wrong)).status).toBe('done');
  const report = await say('half(8) should be 4', 'change', wrong, HALF.replace('2', '4'), HALF);
  expect(report.told).toMatch(/code as it was[^]*half\(8\) gives 2, but must give 4/);
  expect(await read('n.js')).toBe(`${TWICE}\n\n${HALF}\n`);
});

test('a page is changed from its code', async () => {
  const { say, read } = await session({ consent: async () => true });
  await say('Build p.html with a greeting', 'create p.html', 'program', '<h1>Hi</h1>');
  const report = await say('Say Hello instead', 'change page', '<h1>Hello</h1>');
  expect(report.told).toContain('<h1>Hi</h1>');
  expect(await read('p.html')).toContain('<h1>Hello</h1>');
});

test("a function's results are saved as a table", async () => {
  const { say, read } = await session();
  await say(...WRITE_TWICE);
  const rows = 'const rows = [["n", "twice, n"], [1, twice(1)], [2, twice(2)]];';
  const report = await say('Save its values for 1 to 2 as t.csv', 'create t.csv', 'results', rows);
  expect(report.answer).toContain('2,4');
  expect(await read('t.csv')).toMatch(/^n,"twice, n"\r?\n1,2\r?\n2,4\s*$/);
});

test('a script gets the functions that it calls of another file', async () => {
  const { say } = await session();
  await say(...WRITE_TWICE);
  const order = ['Write b.js, which prints twice of 4', 'create b.js', 'script'] as const;
  await say(...order, 'console.log(twice(4));');
  expect((await say('Run it', 'run')).value).toBe(8);
});

test('the adapter writes the first try, and the base model the next', async () => {
  const model = tuned(['create n.js', 'function', 'function twice(n) { return n; }', TWICE]);
  const runProgram: Task['runProgram'] = (program) => rig.run(program);
  const report = await perform('Write twice(n) in n.js so that twice(4) is 8', model, {
    runProgram,
  });
  const [first, second] = model.requests.slice(-2);
  expect([first?.tuned, second?.tuned, report.status]).toEqual([true, false, 'done']);
  expect(first?.messages.at(-1)?.content).toMatch(/Write: javascript function twice\(n\)$/);
});

test('without consent, the file of an earlier task stays as it is', async () => {
  const { say, read } = await session();
  await say(...WRITE_TWICE);
  await say('Add a function half(n) too', 'function', HALF);
  expect(await read('n.js')).toBe(`${TWICE}\n`);
  expect(await read('n-2.js')).toContain(HALF);
});

test('the steps of a plan extend, test and describe one file, and ask no consent for that', async () => {
  const { say, read, workspace } = await session();
  const report = await say(
    '1. Write twice(n) in n.js\n2. Add half(n), which halves\n3. Describe it in README.md\n4. Write tests in n.test.js',
    ...['create n.js', 'function', TWICE, 'function', HALF],
    ...['create n.test.js', 'tests', 'twice(5)\nnonsense(1)', 'create README.md'],
  );
  expect(report.artifacts).toEqual(['n.js', 'n.test.js', 'README.md']);
  expect(await read('n.test.js')).toMatch(/twice\(5\), 10\)[^]*half\(7\), 3.5\)/);
  expect(await read('README.md')).toMatch(/`half\(n\)`.*which halves[^]*n\.test\.js/);
  await workspace.add('n.js', new TextEncoder().encode(`${TWICE.replace('2', '3')}\n${HALF}`));
  const again = await say('Run n.test.js', 'open n.test.js', 'run tests');
  expect(again.answer).toContain('twice(5) gives 15, but must give 10');
});

test('a page is kept once its probe finds no fault, and says so where there is no probe', async () => {
  const seen = [{ missing: ['go'] }, { error: 'x is not defined' }, { buttons: 1, changes: 1 }];
  const probed = await session({ probePage: async () => seen.shift() });
  const order = [
    'Build p.html with a button with the id "go"',
    'create p.html',
    'answer',
    'write p.html',
    'page',
  ] as const;
  const report = await probed.say(...order, '<p>a</p>', '<p>b</p>', '<button id="go">c</button>');
  expect(report.told).toMatch(/needs an element with the id "go"[^]*x is not defined/);
  expect(await probed.read('p.html')).toMatch(/Content-Security-Policy[^]*<button id="go">/);
  expect((await (await session()).say(...order, '<p>a</p>')).basis).toContain('nothing opened');
});

test.for<[string, string[]]>([
  ['f(2) should return 4, and f("a, b") is ["a", "b"].', ['f(2)=4', 'f("a, b")=["a", "b"]']],
  ['Beispiel: f(1.5) muss 2,5 ergeben', ['f(1.5)=2.5']],
  ['`f([1, 2])` -> true', ['f([1, 2])=true']],
  ['f(n) returns 5 plus n', []],
  ['Call f(3) and add 7.', []],
])('examples in: %s', ([text, examples]) => {
  expect(examplesIn(text).map(({ call, result }) => `${call}=${result}`)).toEqual(examples);
});

test('neither a plural in brackets is a signature, nor a product a file', () => {
  expect(signaturesIn('List the file(s) of the Kund(in)')).toEqual([]);
  expect(fileMentions('Does a.js run on Node.js?', []).absent).toEqual(['a.js']);
});

test('code is found without a fence, in an open one, and in several blocks', () => {
  expect(codeIn(`Here is the code you wanted:\n\n${TWICE}\n\nThis doubles a number.`)).toBe(TWICE);
  expect(codeIn(`\`\`\`js\n${TWICE}`)).toBe(TWICE);
  expect(pageIn('```html\n<p></p><script src="a.js"></script>\n```\n```js\ngo()\n```')).toBe(
    '<p></p>\n<script>\ngo()\n</script>',
  );
});

test('a Python file keeps its imports and its ending when a function is added', () => {
  const old = 'import math\n\ndef a(x):\n    return x\n\nprint(a(1))';
  const addition = withoutUsage(
    'import math\nK = 2\n\ndef b(x):\n\n    return K\n\nr = b(1)\nprint(r)',
  );
  expect(extended(old, addition, ['b'])).toBe(
    'import math\n\ndef a(x):\n    return x\n\nK = 2\n\ndef b(x):\n\n    return K\n\nprint(a(1))',
  );
});

test('the gloss moves the verb, and leaves strings and names alone', () => {
  const request = 'Schreib eine Funktion f(zahl), die "und" liefert, wenn zahl größer als 3 ist.';
  expect(glossed(request, ['zahl'])).toBe(
    'write a function f(zahl) that returns "und", if zahl is greater than 3.',
  );
});

test('the model says which pieces are about one file, and is asked of no others', async () => {
  const asked: string[] = [];
  const ask: Ask = async ({ prompt }) => (asked.push(prompt.task) === 1 ? 'same' : 'step');
  const pieces = ['Write a function that doubles', 'save it as n.js', 'run it'];
  expect(await regrouped(pieces, { ask, isTuned: true })).toEqual([
    'Write a function that doubles. save it as n.js',
    'run it',
  ]);
  expect(
    await regrouped(['Sum the fees', 'save it as n.csv'], { ask, isTuned: true }),
  ).toHaveLength(2);
  expect(asked).toEqual(['Then: save it as n.js', 'Then: run it']);
});

test('each function gets the sentences on it, and each file its part', () => {
  const request = 'All is in cents. Write f(a) and g(b). f(a) adds 1. It never fails. g(b) halves.';
  expect(briefsIn(request).map(({ text }) => text)).toEqual([
    'All is in cents. Write f(a) and g(b). f(a) adds 1. It never fails.',
    'All is in cents. Write f(a) and g(b). g(b) halves.',
  ]);
  const files = ['a.js', 'b.js'];
  expect(shareOf('Write a.js with f(x), and b.js with g(y)', 'b.js', files)).toBe(
    'Write b.js with g(y)',
  );
  expect(shareOf('Put f(x) in a.js, g(y) in b.js', 'a.js', files)).toBe('Put f(x) in a.js');
});
