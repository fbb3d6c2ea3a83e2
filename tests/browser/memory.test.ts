import { expect, test } from 'vitest';
import { entryOf } from '../../workers/agent/aams/entry.ts';
import { AppPage } from '../support/app-page.ts';
import { allStored, sessionOf, store } from '../support/stored.ts';

const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

/** A locator finds text through the shadow roots, and also where it is hidden or folded. */
const timesOnPage = (app: AppPage, text: string) => app.page.getByText(text).count();

const entry = (app: AppPage, text: string) => app.page.locator('loupe-entry', { hasText: text });

const press = (app: AppPage, text: string, name: string) =>
  entry(app, text).getByRole('button', { name, exact: true }).click();

test('what is forgotten in the chat is gone from storage and from every tab, and the log still verifies', async (context) => {
  const app = await AppPage.fresh(context);
  await app.ask('Remember that the spare key is in the boathouse');
  // This task is shown the first entry, as one that it might supersede.
  await app.ask('Remember that the spare tyre is flat');
  expect(await app.ask('Where is the spare key?')).toMatch(/in the boathouse[^]*Open in Memory/);
  expect(await allStored(app)).toContain('boathouse');
  const other = await AppPage.open(app.page.context(), `${app.page.url()}#memory`);
  await other.shows('loupe-memory', /boathouse.*\n[^]*From a chat/);

  await app.page.bringToFront();
  expect(await app.ask('Forget the spare key')).toMatch(/cannot be undone. Older backups/);
  await app.button('Forget for good').click();
  await app.shows('loupe-passing', /Erased 1 entry and \d+ steps.*Older backups still hold/);
  await expect.poll(() => timesOnPage(app, 'boathouse')).toBe(0);
  await expect.poll(() => timesOnPage(other, 'boathouse')).toBe(0);
  expect(await allStored(app)).not.toMatch(/boathouse|spare key/);

  expect(await app.textOf('loupe-chat')).toMatch(
    /Forgotten[^]*spare tyre is flat[^]*3 steps were erased[^]*Forgotten[^]*Forgotten/,
  );
  expect(await app.textOf('loupe-watch')).toMatch(
    /Pass 3[^]*What is to be remembered\?[^]*3 steps were erased[^]*Pass 4[^]*Prompt erased[^]*I will remember/,
  );
  await app.button('Memory').click();
  await app.button('Verify the log').click();
  await app.shows('loupe-log-check', /The chain holds[^]*in 1 chat, \d+ of them erased/);
  expect([...app.problems, ...other.problems]).toEqual([]);
});

test('an entry is written, edited, reinstated, pinned and forgotten, and stays text', async (context) => {
  const app = await AppPage.fresh(context, {}, '#memory');
  const [old, edited] = ['The gate is <img src=x> green', 'The gate is red'];
  await app.shows('loupe-memory', 'Nothing remembered yet');
  await app.button('Add an entry').click();
  await app.page.getByLabel('Text', { exact: true }).fill(old);
  await app.button('Save').click();
  await app.shows('loupe-entry', /<img src=x> green[^]*Written by you/);
  expect(await app.page.locator('loupe-entry img').count()).toBe(0);

  await app.openChat();
  await app.ask('What colour is the gate?');
  await app.button('Open in Memory').click();
  await press(app, old, 'Edit');
  await app.page.getByLabel('Text', { exact: true }).fill(edited);
  await app.button('Save').click();
  await app.shows('loupe-entry-list', /gate is red[^]*green[^]*Outdated/);
  await app.openChat();
  await app.shows('loupe-turn', 'Now outdated');
  await app.ask('Forget the gate');
  await app.button('Keep').click();
  await app.shows('loupe-turn', 'Kept. Nothing was erased.');

  await app.button('Memory').click();
  await press(app, old, 'Still true');
  await app.shows('loupe-entry-list', '2 entries');
  await press(app, old, 'Pin');
  await app.shows('loupe-entry-list', /green[^]*"Pin" \[pressed\][^]*gate is red/);
  await press(app, edited, 'Forget');
  await app.shows('loupe-entry-list', /erased from the log[^]*cannot be undone. Older backups/);
  await app.page.keyboard.press('Shift+Tab');
  await app.page.keyboard.press('Enter');
  await app.shows('loupe-entry-list', '1 entry');
  await expect.poll(() => app.page.locator('li:focus loupe-entry').count()).toBe(1);
  expect(await allStored(app)).not.toContain(edited);

  await app.button('New chat').click();
  await app.shows('loupe-highlights', /green Pinned/);
  await app.button('Remember that …').click();
  await expect.poll(() => app.page.locator('textarea').inputValue()).toBe('Remember that ');
  expect(app.problems).toEqual([]);
});

test('a German phone pages, filters and searches 5,000 entries, and finds an altered event', async (context) => {
  const app = await AppPage.fresh(context, { ...PHONE, locale: 'de-DE' }, '#memory');
  const entries = Array.from({ length: 5000 }, (_, at) =>
    entryOf({
      kind: at % 5 === 0 ? 'decision' : 'fact',
      text: `Fach F${at}X enthält Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen`,
      origin: { by: 'import', from: 'webgpu-agent' },
    }),
  );
  const { sessions, events } = await sessionOf(2, ['Sechs mal sieben']);
  const altered = events.map((event) => (event.seq === 2 ? { ...event, time: '' } : event));
  await store(app, { entries, sessions, events: altered });

  await app.shows('loupe-entry-list', '30 von 5.000 Einträgen');
  await app.button('Mehr zeigen').click();
  await expect.poll(() => app.page.locator('loupe-entry').count()).toBe(60);
  await app.button('Entscheidungen 1.000').click();
  await app.shows('loupe-entry-list', '30 von 1.000 Einträgen');
  await app.page.getByRole('searchbox').pressSequentially('f4321x');
  await app.shows('loupe-entry-list', 'Kein Eintrag passt.');
  await app.button('Fakten 1').click();
  await app.shows('loupe-entry-list', /F4321X[^]*Importiert aus webgpu-agent/);
  for (const part of ['html', 'loupe-memory'])
    expect(await app.page.locator(part).evaluate((it) => it.scrollWidth)).toBe(360);

  await app.button('Protokoll prüfen').click();
  await app.shows('loupe-log-check', /gebrochen[^]*Sechs mal sieben[^]*Ereignis 3 passt nicht/);
});
