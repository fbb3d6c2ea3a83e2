import { readFile } from 'node:fs/promises';
import {
  chromium,
  type BrowserContext,
  type Locator,
  type Page,
  type Worker,
} from 'playwright-core';
import sirv from 'sirv';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { listen, type Loopback } from './loopback.ts';
import { needBrowser } from './needs.ts';
import { scratchFolder } from './scratch.ts';

const SUB_PATH = '/some/sub-path/';

export interface StaticHost extends Loopback {
  appUrl: string;
  /** Makes the service worker differ, as a new release does. */
  release(): void;
}

/** Serves the built site as GitHub Pages would: under a sub-path, with no headers of ours. */
export async function staticHost(): Promise<StaticHost> {
  const site = sirv('dist/site', { dev: true });
  let releases = 0;
  const host = await listen(async (request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    if (request.url !== '/sw.js') return site(request, response);
    response.setHeader('Content-Type', 'text/javascript');
    return response.end(`${await readFile('dist/site/sw.js', 'utf8')}\n// ${releases}`);
  });
  return { ...host, appUrl: host.url + SUB_PATH, release: () => void releases++ };
}

type LaunchOptions = Parameters<typeof chromium.launchPersistentContext>[1];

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
    await app.page.locator('loupe-composer').waitFor();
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

  async send(text: string): Promise<void> {
    await this.page.locator('textarea').fill(text);
    await this.page.locator('loupe-composer button.primary').click();
  }

  /** Does something that starts a task, and returns the chat's account of it once it has ended. */
  async outcomeOf(start: () => Promise<unknown>): Promise<string> {
    const turn = this.page.locator('loupe-turn').nth(await this.page.locator('loupe-turn').count());
    await start();
    await turn.locator('.answer, loupe-failure').waitFor();
    await this.page.locator('loupe-composer button.primary').waitFor();
    return turn.ariaSnapshot();
  }

  ask(text: string): Promise<string> {
    return this.outcomeOf(() => this.send(text));
  }

  async openModels(): Promise<void> {
    await this.page.locator('loupe-header .chip').click();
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
