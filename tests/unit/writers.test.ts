import { unzipSync } from 'fflate';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { chartOf } from '../../workers/agent/artifacts/charts/chart.ts';
import { materialOf, type Draft } from '../../workers/agent/artifacts/material.ts';
import { csv } from '../../workers/agent/artifacts/writers/csv.ts';
import { docx } from '../../workers/agent/artifacts/writers/docx.ts';
import { html } from '../../workers/agent/artifacts/writers/html.ts';
import { markdown } from '../../workers/agent/artifacts/writers/markdown.ts';
import { svg } from '../../workers/agent/artifacts/writers/picture.ts';
import { json, plain } from '../../workers/agent/artifacts/writers/plain.ts';
import { xlsx } from '../../workers/agent/artifacts/writers/xlsx.ts';
import { typedTable } from '../../workers/agent/tables/grid.ts';
import { answerFrom } from '../../workers/contracts/answer.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, textIn, workspaceWith } from '../support/tasks.ts';

const TAG = '<img src=x onerror=alert(1)>';
const NASTY = `Who;Sum\n${TAG};1,5\n=1+1;2\n"</script>![a](http://x/) | *b*";-3\n`;

async function written(file: string, ...replies: string[]) {
  const workspace = await workspaceWith({ 't.csv': NASTY, 'n.txt': `${TAG}\n\n![a](http://x/)` });
  const model = scripted([`create ${file}`, ...replies]);
  const report = await perform(`Make ${file}`, model, { workspace });
  expect(report).toMatchObject({ status: 'done', artifacts: [file] });
  return { workspace, text: await textIn(workspace, file) };
}

const CHART = ['chart', 'bar: SUM([Sum]) BY [Who]'];

describe('what a file holds stays text', () => {
  test.for([
    ['a.html', 'read t.csv'],
    ['a.html', 'read n.txt'],
    ['a.html', 'dashboard', 'SUM([Sum]) BY [Who]'],
    ['a.svg', ...CHART],
  ])('in %s, after %s', async ([file = '', ...replies]) => {
    const { text } = await written(file, ...replies);
    const withoutOurs = text.replace(/<script>[^]*?<\/script>/, '');
    expect(withoutOurs).toMatch(/&(lt|#60);img src=x/);
    expect(withoutOurs).not.toMatch(/<img|<\/script>!/);
  });

  test.for(['read t.csv', 'read n.txt'])('in Markdown, after %s', async (reply) => {
    const page = await marked((await written('a.md', reply)).text);
    expect(page).toContain('&lt;img src=x onerror=alert(1)&gt;');
    expect(page).not.toMatch(/<(img|em|\/script)/);
  });
});

test('numbers reach CSV and JSON as numbers', async () => {
  expect((await written('a.tsv', 'read t.csv')).text).toContain(`${TAG}\t1.5\n'=1+1\t2\n`);
  expect(JSON.parse((await written('a.json', 'read t.csv')).text)).toContainEqual({
    Who: TAG,
    Sum: 1.5,
  });
});

test("the model's own page is kept, behind a policy that allows no network", async () => {
  const { text } = await written('a.html', 'write a.html', '<!DOCTYPE html><h1>Hi</h1>');
  expect(text).toMatch(/^<!doctype html>\n[^]*default-src 'none'[^]*\n<h1>Hi<\/h1>\n$/);
});

test('a ZIP holds the files unchanged, or the forms of a result', async () => {
  const members = async (...replies: string[]) =>
    unzipSync(await (await written('a.zip', ...replies)).workspace.bytes('a.zip'));
  const packed = await members('answer', 'pack files');
  expect(Object.keys(packed)).toEqual(['t.csv', 'n.txt']);
  expect(new TextDecoder().decode(packed['t.csv'])).toBe(NASTY);
  expect(Object.keys(await members(...CHART))).toEqual(['a.csv', 'a.html']);
});

const tableOf = (...rows: string[][]) => typedTable(['k', 'v'], rows, { usualMark: '.' });
const figure = (type: 'bar' | 'line' | 'pie') =>
  ({ type, title: 'T', query: { operation: 'sum', column: 'v', group: 'k' } }) as const;

test.for(Object.entries({ csv, markdown, json, plain, xlsx, docx, html, svg }))(
  'the check of %s fails a file that lacks a row',
  async ([name, writer]) => {
    const draftOf = (...rows: string[][]): Draft => {
      const table = tableOf(...rows);
      const charts = name === 'svg' ? { rows: table, figures: [figure('bar')] } : undefined;
      const material = materialOf(answerFrom({ text: '', basis: '' }), { table, charts });
      return { ...material, file: `a.${name}`, title: 'A', language: 'en' };
    };
    const [whole, short] = [draftOf(['ant', '1'], ['zebra', '2']), draftOf(['ant', '1'])];
    expect(await writer.holds(await writer.write(whole), whole)).toBe(true);
    expect(await writer.holds(await writer.write(short), whole)).toBe(false);
  },
);

describe('a chart', () => {
  const labels = (type: Parameters<typeof figure>[0], ...rows: string[][]) =>
    chartOf(tableOf(...rows), figure(type), 'en').points.map(({ label }) => label);

  test("keeps the file's order of names, ranks scattered ones, and sorts dates", () => {
    expect(labels('bar', ['Jan', '1'], ['Feb', '3'], ['Mar', '2'])).toEqual(['Jan', 'Feb', 'Mar']);
    expect(labels('bar', ['a', '1'], ['b', '5'], ['a', '1'])).toEqual(['b', 'a']);
    expect(labels('line', ['02.02.2026', '1'], ['30.01.2026', '5'])[0]).toBe('30.01.2026');
  });

  test('says what it leaves out, and draws no pie of both signs', () => {
    const many = tableOf(...Array.from({ length: 40 }, (_, n) => [`k${n}`, `${n}`]));
    expect(chartOf(many, figure('bar'), 'en').note).toBe('The largest 30 of 40.');
    expect(chartOf(many, figure('pie'), 'en').points.at(-1)).toEqual({
      label: 'Others',
      value: 528,
    });
    expect(chartOf(tableOf(['a', '1'], ['b', '-1']), figure('pie'), 'en').type).toBe('bar');
  });
});
