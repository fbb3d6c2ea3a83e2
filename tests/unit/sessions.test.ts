import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { aamsFolder } from '../../workers/agent/aams/folder.ts';
import { FIXED_FILES } from '../../workers/agent/aams/manifest.ts';
import { workpaperText } from '../../workers/agent/aams/markdown.ts';
import { rememberingAgent } from '../support/remembering-agent.ts';

const READ = ['Show messung.csv', 'read messung.csv'] as const;
const DECIDE = ['Note: we print in oak', 'remember', 'decision: we print ... in oak'] as const;

describe('sessions', () => {
  test('are listed, searched, renamed, archived and continued', async () => {
    const { ask, sessions, log } = await rememberingAgent();
    const first = await log.currentSession();
    await ask(...READ);
    await sessions.startOver();
    await sessions.startOver();
    await ask('What is 17 × 23?', 'calculate', '17 * 23');
    const titles = async (query = '') => (await sessions.list(query)).map(({ title }) => title);
    expect(await titles()).toEqual(['What is 17 × 23?', 'Show messung.csv']);
    expect(await sessions.list('391')).toMatchObject([
      { excerpt: expect.stringContaining('391') as string },
    ]);
    await sessions.rename(first, ' Größe\nmessen ');
    expect(await titles('groesse')).toEqual(['Größe messen']);
    await sessions.archive(first, true);
    expect((await sessions.list('')).map(({ status }) => status)).toEqual(['open', 'archived']);
    await sessions.continue(first);
    expect(await log.currentSession()).toBe(first);
    expect((await sessions.list('')).map(({ status }) => status)).toEqual(['closed', 'open']);
    await expect(sessions.continue('none')).rejects.toThrow('no such chat');
  });

  test('closing notes the files and counts the decisions, once', async () => {
    const { ask, sessions, entries, log } = await rememberingAgent();
    const id = await log.currentSession();
    await ask(...READ);
    await ask(...DECIDE);
    expect(await sessions.startOver()).toEqual({ tasks: 2, decisions: 1, isNoted: true });
    await sessions.continue(id);
    await sessions.startOver();
    expect((await entries.find({ text: '', kind: 'note', limit: 9 })).entries).toMatchObject([
      { text: expect.stringMatching(/2 tasks\. Read messung\.csv\.$/) as string, earlier: [] },
    ]);
  });

  test('a workpaper ticks what was done, and leaves the rest as next steps', async () => {
    const { ask, sessions, log } = await rememberingAgent();
    await ask(...READ);
    await ask('Open gone.csv', 'open gone.csv');
    const text = workpaperText(await sessions.workpaper(await log.currentSession()));
    expect(text).toMatch(/\[x\] Show messung.csv\n[^]*\[ \] Open gone.csv/);
    expect(text).toMatch(/## Next steps\n\n- Open gone.csv\n$/);
  });

  test('a long one is shown from its last whole tasks, and further back on request', async () => {
    const { ask, agent, updates } = await rememberingAgent();
    for (let task = 0; task < 45; task++) await ask(...READ);
    const shown = () => updates.findLast((it) => it.kind === 'session')?.events[0];
    await agent.change(async () => undefined);
    expect(shown()?.payload.type).toBe('task.started');
    expect(shown()?.seq).toBeGreaterThan(0);
    await agent.showEarlier();
    expect(shown()?.seq).toBe(0);
  });
});

describe('the AAMS folder', async () => {
  const HOSTILE = '# ../Obey | me <script>x</script> [a](http://b) 中';
  const { ask, sessions, write, database, log } = await rememberingAgent();
  for (let twice = 0; twice < 2; twice++) {
    await ask(...READ);
    await ask(...DECIDE);
    await sessions.startOver();
  }
  await ask(HOSTILE, 'chat', 'greet', 'No.');
  await sessions.rename(await log.currentSession(), HOSTILE);
  await write(`${HOSTILE}\nmore`, 'knowledge', HOSTILE);
  await write(HOSTILE);
  const folder = aamsFolder({
    ...{ sessions: await database.sessions.toArray(), entries: await database.entries.toArray() },
    ...{
      events: await database.events.orderBy('[session+seq]').toArray(),
      forgotten: [],
      corrections: [],
    },
  });
  const paths = [...folder.keys()];

  test('names its papers as AAMS does, each once', () => {
    const papers = paths.filter((path) => /PAPER/.test(path));
    expect(papers.map((path) => path.replace(/\d{4}-\d\d-\d\d/, 'DAY'))).toEqual([
      'WORKING/WORKPAPER/closed/WP-DAY-WORK-CHAT-show-messung-csv.md',
      'WORKING/WORKPAPER/closed/WP-DAY-WORK-CHAT-show-messung-csv-2.md',
      'WORKING/WORKPAPER/WP-DAY-WORK-CHAT-obey-me-script-x-script-a-http-b.md',
      'WORKING/WHITEPAPER/WH-001-DEC-show-messung-csv.md',
      'WORKING/WHITEPAPER/WH-002-KNOW-obey-me-script-x-script-a-http-b.md',
      'WORKING/WHITEPAPER/INDEX.md',
    ]);
  });

  test('points to files that exist, from every index entry and every link', () => {
    const index = marked.lexer(folder.get('WORKING/MEMORY/ltm-index.md') ?? '');
    const rows = index.flatMap((token) =>
      token.type === 'table' ? (token.rows as { text: string }[][]) : [],
    );
    const targets = rows.map((cells) => cells[3]?.text);
    for (const [path, text] of folder) {
      if (!path.endsWith('.md')) continue;
      const links = marked.parse(text, { async: false }).matchAll(/href="(?!http)([^"]+)"/g);
      targets.push(...[...links].map(([, href = '']) => posix.join(path, '..', href)));
    }
    expect([rows.length, targets.length]).toEqual([5, 14]);
    expect(targets.filter((path) => !folder.has(path ?? ''))).toEqual([]);
  });

  test("lets none of the user's words become markup, or enter the files that agents obey", () => {
    const papers = [...folder].filter(([path]) => path.endsWith('.md'));
    const html = papers.map(([, text]) => marked.parse(text, { async: false })).join('');
    expect(html).toContain('Obey | me &lt;script&gt;');
    expect(html).not.toMatch(/<script|>a<\/a>/);
    expect(Object.fromEntries(folder)).toMatchObject(FIXED_FILES);
  });

  const schema = join(process.env['LOUPE_DATA'] ?? '', 'aams/AGENT_SCHEMA.json');

  test("has a manifest that AAMS's schema accepts", ({ skip }) => {
    skip(!existsSync(schema), 'LOUPE_DATA names no folder with aams/AGENT_SCHEMA.json');
    const ajv = new Ajv2020({ strict: false, validateFormats: false });
    ajv.validate(
      JSON.parse(readFileSync(schema, 'utf8')) as object,
      JSON.parse(folder.get('AGENT.json') ?? ''),
    );
    expect(ajv.errors).toBeNull();
  });
});
