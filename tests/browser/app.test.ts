import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { AppPage } from '../support/app-page.ts';

const textFile = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

test.for([
  {
    locale: 'en-GB',
    first: /^Read a file/,
    next: /^Next: /,
    label: 'Demo responder',
    replay: 'Scripted replay',
    refusal: 'The bridge refused',
  },
  {
    locale: 'de-DE',
    first: /^Eine Datei lesen/,
    next: /^Weiter: /,
    label: 'Demo-Modus',
    replay: 'Nachgespielt',
    refusal: 'Die Brücke lehnt ab: „rm -rf backups“ steht nicht auf ihrer Liste',
  },
])(
  'the tour runs its six cases with no download, labelled ($locale)',
  async ({ locale, first, next, label, replay, refusal }, context) => {
    const app = await AppPage.fresh(context, { locale });
    const outcomes = [await app.outcomeOf(() => app.button(first).click())];
    for (let more = 0; more < 5; more++)
      outcomes.push(await app.outcomeOf(() => app.button(next).click()));

    const [read, board, product, allowed, refused, invented] = outcomes;
    expect(read).toContain('29.7');
    expect(board).toMatch(/84 × 56 mm[^]*3 (passes|Durchläufe)/);
    expect(product).toContain('4704');
    expect(allowed).toMatch(/load average[^]*Simul/);
    expect(refused).toContain(refusal);
    expect(outcomes.map((outcome) => outcome.includes(label))).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
    expect(invented).toMatch(new RegExp(`29.7[^]*${replay}`));
    expect(await app.textOf('loupe-watch')).toMatch(
      /no tool named \\?"messung\\?". The tools are: .*read/,
    );
    expect(app.problems).toEqual([]);
  },
);

test('Watch shows the prompt, the reply, the tool and who is acting, a step at a time', async (context) => {
  const app = await AppPage.fresh(context);
  const step = app.page.locator('loupe-watch').getByRole('button', { name: 'Next step' });
  await app.page.getByLabel('Step by step').check();
  await app.send('What is in messung.csv?');
  await app.page.locator('loupe-turn').getByText('Paused before the next step').waitFor();
  expect(await app.page.locator('loupe-pass').count()).toBe(0);
  expect(await app.textOf('loupe-diagram')).toContain('The agent is working');

  await step.click();
  await app.page.getByText('held to a grammar').waitFor();
  await step.click();
  await app.page.getByText('held to a grammar').nth(1).waitFor();
  await app.page
    .getByText(/^Whole prompt/)
    .last()
    .click();
  const pass = await app.textOf('loupe-pass');
  expect(pass).toMatch(
    /Request: What is in messung.csv\?[^]*Pick the action[^]*read messung.csv[^]*tokens in[^]*Context/,
  );
  expect(pass).not.toContain('Result');

  await step.click();
  await expect.poll(() => app.textOf('loupe-pass')).toMatch(/Tool[^]*Result[^]*29.7/);
  await expect.poll(() => app.textOf('loupe-diagram')).toContain('Nobody is acting');
});

test('files come by picker and by drop, stay text, and outlast a reload with the chat', async (context) => {
  const app = await AppPage.fresh(context);
  const markup = '<img src=x onerror=alert(1)>';
  await app.page
    .locator('input[type=file]')
    .setInputFiles([textFile('empty.txt', ''), textFile('mine.csv', `a,b\n${markup},2\n`)]);
  const dataTransfer = await app.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['The key is under the mat.'], 'dropped.txt'));
    return data;
  });
  await app.page.locator('loupe-chat').dispatchEvent('drop', { dataTransfer });
  await expect.poll(() => app.textOf('loupe-file-chips')).toMatch(/dropped.txt[^]*mine.csv/);
  expect(await app.textOf('loupe-file-chips')).not.toContain('messung.csv');
  expect(await app.textOf('loupe-notices')).toContain('empty.txt is empty');
  expect(await app.ask('Show mine.csv')).toContain(markup);
  expect(await app.page.locator('loupe-turn img').count()).toBe(0);

  await app.page.reload();
  await expect.poll(() => app.textOf('loupe-turn')).toContain(markup);
  expect(await app.ask('Where is the key?')).toContain('under the mat');
  app.page.on('dialog', (dialog) => void dialog.accept());
  await app.button('dropped.txt').click();
  await app.button('Delete').click();
  await app.openChat();
  await expect.poll(() => app.textOf('loupe-file-chips')).not.toContain('dropped.txt');
});

test('an artifact can be downloaded', async (context) => {
  const app = await AppPage.fresh(context);
  await app.ask('Write "Grüße" to hello.txt');
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button('Download hello.txt').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toBe('Grüße\n');
});

test('on a phone nothing overflows, and language and theme are remembered', async (context) => {
  const app = await AppPage.fresh(context, {
    viewport: { width: 360, height: 700 },
    isMobile: true,
    hasTouch: true,
  });
  await app.ask('What is in messung.csv?');
  expect(await app.page.locator('loupe-watch').isVisible()).toBe(false);
  await app.button('Watch').click();
  await expect.poll(() => app.page.locator('loupe-pass').first().isVisible()).toBe(true);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await app.button('Theme: as the system').click();
  await app.button('Theme: light').click();
  await app.button('DE: Auf Deutsch umschalten').click();
  await app.page.reload();
  await app.button('Zusehen').waitFor();
  expect(
    await app.page.evaluate(() => [
      document.documentElement.lang,
      getComputedStyle(document.body).backgroundColor,
    ]),
  ).toEqual(['de', 'rgb(19, 22, 21)']);
});
