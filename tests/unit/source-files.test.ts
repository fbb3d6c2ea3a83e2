import { expect, test } from 'vitest';
import { codeIn, pageIn } from '../../workers/agent/decisions/code-reply.ts';
import type { Task } from '../../workers/agent/loop/task.ts';
import { fileMentions } from '../../workers/agent/context/file-names.ts';
import { regrouped } from '../../workers/agent/planning/source-steps.ts';
import { examplesIn, signaturesIn } from '../../workers/agent/source/calls.ts';
import { extended, withoutUsage } from '../../workers/agent/source/definitions.ts';
import { glossed } from '../../workers/agent/source/german.ts';
import { payloadsOf, type Entry } from '../../workers/contracts/events.ts';
import { testRig } from '../support/ladder-rig.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, textIn, workspaceWith } from '../support/tasks.ts';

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
    say: async (text: string, ...lines: string[]) => {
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

const WRITE_TWICE = ['Write twice(n) in n.js', 'create n.js', 'program', TWICE] as const;

test.for(['program', 'answer'])('a new script is written where the goal is: %s', async (goal) => {
  const { say, read } = await session();
  const reply = `Sure, here it is:\n\`\`\`\n${TWICE}\nconsole.log(twice(4));\n\`\`\`\nIt doubles.`;
  const report = await say('Write twice(n) in n.js', 'create n.js', goal, reply);
  expect(await read('n.js')).toBe(`${TWICE}\n`);
  expect(report.basis).toMatch(/without an error. Nothing checked its logic/);
});

test("an error and a missed example go back to the model, and only the last try's code is kept", async () => {
  const { say, read } = await session();
  const tries = ['function twice(n) { return n *; }', 'function twice(n) { return n + n + n; }'];
  const request = 'Write twice(n) in n.js so that twice(4) is 8';
  const report = await say(request, 'create n.js', 'program', ...tries, TWICE);
  expect(report.told).toMatch(/SyntaxError[^]*twice\(4\) gives 12, but must give 8/);
  expect(report.basis).toContain('meets 1 example');
  expect(await read('n.js')).toBe(`${TWICE}\n`);
});

test('code that never runs is not kept', async () => {
  const { say, workspace } = await session();
  const report = await say('Write a script a.js that greets', 'create a.js', 'program', 'greet()');
  expect(report.status).toBe('failed');
  expect((await workspace.list()).map(({ name }) => name)).toEqual(['pets.csv']);
});

test('a parameter that the code ignores goes back to the model', async () => {
  const { say, read } = await session();
  const report = await say(
    'Write twice(n) in n.js',
    'create n.js',
    'program',
    'function twice(n) { return 2; }',
    TWICE,
  );
  expect(report.told).toContain('must depend on n');
  expect(await read('n.js')).toBe(`${TWICE}\n`);
});

test('a later task adds to the file with consent, and calls its function', async () => {
  const { say, read } = await session({ consent: async () => true });
  await say(...WRITE_TWICE);
  await say('Add a function half(n) too', 'program', `function twice(n) { return n; }\n${HALF}`);
  expect(await read('n.js')).toBe(`${TWICE}\n\n${HALF}\n`);
  expect((await say('What is twice(21)?', 'program')).value).toBe(42);
  expect((await say('Run half for 9', 'program', 'console.log(half(9))')).value).toBe(4.5);
});

test('a signature or a call reaches the script, though the goal was taken for an answer', async () => {
  const { say } = await session({ consent: async () => true });
  await say(...WRITE_TWICE);
  await say('half(n) returns half of n', 'answer', HALF);
  expect((await say('What is half(5)?', 'answer')).value).toBe(2.5);
});

test('without consent, the file of an earlier task stays as it is', async () => {
  const { say, read } = await session();
  await say(...WRITE_TWICE);
  await say('Add a function half(n) too', 'program', HALF);
  expect(await read('n.js')).toBe(`${TWICE}\n`);
  expect(await read('n-2.js')).toContain(HALF);
});

test('the steps of a plan extend, test and describe one file, and ask no consent for that', async () => {
  const { say, read, workspace } = await session();
  const report = await say(
    '1. Write twice(n) in n.js\n2. Add half(n), which halves\n3. Describe it in README.md\n4. Write tests in n.test.js',
    ...['create n.js', 'program', TWICE, 'program', HALF],
    ...['create n.test.js', 'program', 'twice(5)\nnonsense(1)', 'create README.md', 'answer'],
  );
  expect(report.artifacts).toEqual(['n.js', 'n.test.js', 'README.md']);
  expect(await read('n.test.js')).toMatch(/twice\(5\), 10\)[^]*half\(7\), 3.5\)/);
  expect(await read('README.md')).toMatch(/`half\(n\)`.*which halves[^]*n\.test\.js/);
  await workspace.add('n.js', new TextEncoder().encode(`${TWICE.replace('2', '3')}\n${HALF}`));
  const again = await say('Run n.test.js', 'open n.test.js', 'program', 'javascript');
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

test("the pieces of one file's description are one step", () => {
  expect(regrouped(['Write a function that doubles', 'save it as n.js', 'run it'])).toEqual([
    'Write a function that doubles. save it as n.js',
    'run it',
  ]);
  expect(regrouped(['Sum the fees', 'save it as n.csv'])).toHaveLength(2);
});
