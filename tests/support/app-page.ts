import {
  chromium,
  type BrowserContext,
  type Locator,
  type Page,
  type Worker,
} from 'playwright-core';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { appStored } from '../../bench/app-stored.ts';
import { WITHOUT_FEATURES } from '../../cli/browser-features.ts';
import { needBrowser } from './needs.ts';
import { scratchFolder } from './scratch.ts';
import { staticHost } from './static-host.ts';

export type LaunchOptions = Parameters<typeof chromium.launchPersistentContext>[1];

export async function launch(
  context: TestContext,
  options: LaunchOptions = {},
  profile?: string,
): Promise<BrowserContext> {
  const executablePath = needBrowser(context);
  const browser = await chromium.launchPersistentContext(profile ?? (await scratchFolder()), {
    executablePath,
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    ...options,
    args: [WITHOUT_FEATURES, ...(options.args ?? [])],
  });
  browser.setDefaultTimeout(120_000);
  onTestFinished(() => browser.close());
  return browser;
}

/** The app as a user meets it. */
export class AppPage {
  /** Uncaught errors and policy violations. */
  readonly problems: string[] = [];

  private constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.problems.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.problems.push(message.text());
    });
  }

  static async open(browser: BrowserContext, url: string): Promise<AppPage> {
    const app = new AppPage(await browser.newPage());
    await app.page.goto(url, { waitUntil: 'commit' });
    await appStored(app.page);
    return app;
  }

  /** In a new profile, on a static host. */
  static async fresh(context: TestContext, options?: LaunchOptions, query = ''): Promise<AppPage> {
    return AppPage.open(await launch(context, options), (await staticHost()).appUrl + query);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  /** The text in an element, through its shadow roots. */
  textOf(selector: string): Promise<string> {
    return this.page.locator(selector).last().ariaSnapshot();
  }

  /** Resolves once the file is read, or refused. */
  async add(name: string, content: string | Buffer): Promise<void> {
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
    const input = this.page.locator('loupe-composer input');
    await input.setInputFiles(file);
    await expect.poll(() => input.inputValue(), { timeout: 200_000 }).toBe('');
  }

  shows(selector: string, text: string | RegExp): Promise<void> {
    return expect.poll(() => this.textOf(selector)).toMatch(text);
  }

  async send(text: string): Promise<void> {
    await this.page.locator('loupe-composer textarea').fill(text);
    await this.page.locator('loupe-composer button.primary').click();
  }

  /** Does something that starts a task, and returns the chat's account of it once it has ended. */
  async outcomeOf(start: () => Promise<unknown>): Promise<string> {
    const turn = this.page.locator('loupe-turn').nth(await this.page.locator('loupe-turn').count());
    await start();
    await turn.locator('.answer, .verdict, loupe-failure, loupe-plan-review').first().waitFor();
    await this.page.locator('loupe-composer button.primary').waitFor();
    return turn.ariaSnapshot();
  }

  ask(text: string): Promise<string> {
    return this.outcomeOf(() => this.send(text));
  }

  async openModels(): Promise<void> {
    await this.page.locator('loupe-header .chip').click();
  }

  async openChat(): Promise<void> {
    await this.button('Chat').click();
  }

  /** Fills in the runtime form, and returns the verdict of its test. */
  async testRuntime(url: string): Promise<string> {
    await this.page.getByLabel('Address').fill(url);
    await this.button('Test and connect').click();
    await this.page.locator('loupe-runtime [role=status] > *').waitFor();
    return this.textOf('loupe-runtime [role=status]');
  }

  async worker(name: string): Promise<Worker> {
    const find = () =>
      this.page.workers().findLast((worker) => worker.url().endsWith(`/${name}.js`));
    await expect.poll(find).toBeDefined();
    return find() as Worker;
  }
}
