import type { BrowserContext, Locator } from 'playwright-core';
import { expect, type TestContext } from 'vitest';
import type { Files } from '../../bench/loopback-hub.ts';
import { CACHES } from '../../workers/contracts/caches.ts';
import { INSTALLED_PATH, modelFolder, type ModelManifest } from '../../workers/contracts/models.ts';
import { catalogueEntry } from '../../workers/inference/catalogue.ts';
import { AppPage, launch, type LaunchOptions } from './app-page.ts';
import { ModelHost } from './model-host.ts';
import { scratchFolder } from './scratch.ts';
import { staticHost, type StaticHost } from './static-host.ts';

/** Up to this size a model is made up, and there is next to nothing to hash or to compute. */
const TINY_BYTES = 10e6;

/** Optimising llama.cpp's WebAssembly takes seconds, which a tiny model never wins back. */
const UNOPTIMISED = '--js-flags=--liftoff-only';

/** llama.cpp's threads spin while they wait for each other, and another test wants that core. */
export const ONE_CORE = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });";

interface World {
  context: TestContext;
  host: ModelHost;
  site: StaticHost;
  profile: string;
  isTiny: boolean;
}

function launchIn(
  { context, profile, isTiny }: World,
  options: LaunchOptions = {},
): Promise<BrowserContext> {
  const args = [...(isTiny ? [UNOPTIMISED] : []), ...(options.args ?? [])];
  return launch(context, { ...options, args }, profile);
}

/** The Models view as a user meets it, with a model host on loopback. */
export class ModelsPage {
  private constructor(
    readonly app: AppPage,
    readonly world: World,
  ) {}

  static async open(browser: BrowserContext, world: World): Promise<ModelsPage> {
    const { site, host } = world;
    const app = await AppPage.open(browser, `${site.appUrl}?hub=${host.url}#models`);
    await app.page.locator('loupe-model-row').first().waitFor();
    return new ModelsPage(app, world);
  }

  /** In a new profile. A tiny model gets one thread, unless the test brings its own site. */
  static async fresh(
    context: TestContext,
    files: Files,
    options?: LaunchOptions,
    ownSite?: StaticHost,
  ): Promise<ModelsPage> {
    const isTiny = Object.values(files).every(({ length }) => length <= TINY_BYTES);
    const site = ownSite ?? (await staticHost());
    if (isTiny && !ownSite) await site.prefaceInference(ONE_CORE);
    const host = await ModelHost.serving(files);
    const world = { context, host, site, profile: await scratchFolder(), isTiny };
    const browser = await launchIn(world, options);
    browser.on('dialog', (dialog) => void dialog.accept());
    return ModelsPage.open(browser, world);
  }

  get host(): ModelHost {
    return this.world.host;
  }

  get browser(): BrowserContext {
    return this.app.page.context();
  }

  secondTab(): Promise<ModelsPage> {
    return ModelsPage.open(this.browser, this.world);
  }

  /** The same profile in a new browser. */
  async restart(options?: LaunchOptions): Promise<ModelsPage> {
    await this.browser.close();
    return ModelsPage.open(await launchIn(this.world, options), this.world);
  }

  async restartOffline(options?: LaunchOptions): Promise<ModelsPage> {
    await Promise.all([this.world.site.close(), this.host.server.close()]);
    return this.restart({ ...options, offline: true });
  }

  /** Ends every process of the browser at once, with no chance to write anything. */
  async kill(): Promise<void> {
    const devtools = await this.browser.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
    const main = processInfo.find(({ type }) => type === 'browser')?.id ?? NaN;
    const closed = this.browser.waitForEvent('close');
    process.kill(-main, 'SIGKILL');
    await closed;
  }

  /** By its id in the catalogue, or else by its label. */
  row(id: string): Locator {
    const entry = catalogueEntry(id);
    const build = entry?.source.kind === 'mlc' ? 'WebLLM' : 'GGUF';
    const label = entry ? `${entry.name} ${build} ${entry.weights}` : id;
    return this.app.page.locator(`[role=group][aria-label="${label}"]`);
  }

  async press(id: string, name: string | RegExp): Promise<void> {
    const folded = this.app.page.locator('details:not([open])').filter({ has: this.row(id) });
    if (await folded.count()) await folded.locator('summary').first().click();
    await this.row(id).getByRole('button', { name }).click();
  }

  async download(id: string): Promise<void> {
    await this.press(id, 'Download');
    await this.installed(id);
  }

  async installed(id: string): Promise<void> {
    await this.row(id).getByText('Installed', { exact: true }).waitFor();
    await this.app.page.locator('loupe-models loupe-queue').waitFor({ state: 'hidden' });
  }

  async useAsGuardian(id: string): Promise<void> {
    await this.press(id, 'Use as guardian');
    await this.shows('loupe-roles', /Loaded · [CG]PU/);
  }

  async pick(button: string, path: string): Promise<void> {
    const chooser = this.app.page.waitForEvent('filechooser');
    await this.app.button(button).click();
    await (await chooser).setFiles(path);
  }

  /** The first such element is the view's; the chat has a queue and an offer of its own. */
  shows(selector: string, text: string | RegExp): Promise<void> {
    return expect.poll(() => this.app.page.locator(selector).first().ariaSnapshot()).toMatch(text);
  }

  async ask(text: string): Promise<string> {
    await this.app.openChat();
    const outcome = await this.app.ask(text);
    await this.app.openModels();
    return outcome;
  }

  /** Of all that the caches of models hold. */
  storedBytes(): Promise<number> {
    return this.app.page.evaluate(async (names) => {
      let bytes = 0;
      for (const name of names) {
        for (const response of await (await caches.open(name)).matchAll()) {
          bytes += (await response.blob()).size;
        }
      }
      return bytes;
    }, Object.values(CACHES));
  }

  /** Resolves once those caches hold nothing. */
  emptied(): Promise<void> {
    return expect.poll(() => this.storedBytes().catch(() => null)).toBe(0);
  }

  /** Deletes the stored entries whose key holds this text, or overwrites them with zeros. */
  tamper(text: string, how: 'evict' | 'zero'): Promise<void> {
    return this.app.page.evaluate(
      async ({ names, text, how }) => {
        for (const name of names) {
          const cache = await caches.open(name);
          for (const key of (await cache.keys()).filter(({ url }) => url.includes(text))) {
            const { size = 0 } = (await (await cache.match(key))?.blob()) ?? {};
            if (how === 'evict') await cache.delete(key);
            else await cache.put(key, new Response(new Uint8Array(size)));
          }
        }
      },
      { names: Object.values(CACHES), text, how },
    );
  }

  /** The SHA-256 of each file as the service worker serves it. Null unless it counts as installed. */
  async servedHashes(id: string): Promise<Record<string, string> | null> {
    await this.app.page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    const worker = await this.app.worker('inference');
    const root = this.world.site.appUrl + INSTALLED_PATH;
    const manifest = await worker.evaluate(async (url) => {
      const response = await fetch(url);
      return response.ok ? ((await response.json()) as ModelManifest) : null;
    }, `${root}${id}/model.json`);
    if (!manifest) return null;
    const hashes: Record<string, string> = {};
    for (const { name } of manifest.files) {
      const digest = await worker.evaluate(
        async (url) => {
          const bytes = await (await fetch(url)).arrayBuffer();
          return [...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))];
        },
        root + modelFolder(manifest) + name,
      );
      hashes[name] = Buffer.from(digest).toString('hex');
    }
    return hashes;
  }
}
