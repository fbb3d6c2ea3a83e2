import type { Page } from 'playwright-core';
import {
  DRIVEN_PARAMETER,
  type Automation,
  type DrivenGlobals,
} from '../workers/contracts/automation.ts';
import type { LogEvent } from '../workers/contracts/events.ts';
import { Fault, messageOf, unwrap, type Result } from '../workers/contracts/failure.ts';
import { launchBrowser } from './browser.ts';
import { resolveEngine, type ResolvedEngine } from './engine-options.ts';
import { openProfile } from './profile.ts';
import { serveApp } from './server.ts';

type ValueOf<Method extends keyof Automation> =
  Awaited<ReturnType<Automation[Method]>> extends Result<infer Value> ? Value : never;

type AnyMethod = (...values: unknown[]) => Promise<unknown>;

/** The built app in a page. A call that fails throws its fault. */
export class DrivenApp {
  private constructor(readonly page: Page) {}

  static async open(
    page: Page,
    url: string,
    onEvent: (event: LogEvent) => void,
  ): Promise<DrivenApp> {
    await page.exposeFunction('loupeHeard' satisfies keyof DrivenGlobals, onEvent);
    const address = new URL(url);
    address.searchParams.set(DRIVEN_PARAMETER, '');
    await page.goto(address.href);
    await page.locator('html[data-driven]').waitFor({ state: 'attached', timeout: 60_000 });
    return new DrivenApp(page);
  }

  /** The browser reads the file itself, however large it is. */
  pick(path: string): Promise<void> {
    return this.page.locator('input').setInputFiles(path);
  }

  async call<Method extends keyof Automation>(
    method: Method,
    ...values: Parameters<Automation[Method]>
  ): Promise<ValueOf<Method>> {
    // As JSON text, which Playwright carries many times faster than an object.
    const reply = await this.page
      .evaluate(
        async ([name, json]) => {
          const app = (globalThis as DrivenGlobals).loupe as Record<typeof name, AnyMethod>;
          return JSON.stringify(await app[name](...(JSON.parse(json) as unknown[])));
        },
        [method, JSON.stringify(values)] as [keyof Automation, string],
      )
      .catch((thrown: unknown) => {
        throw new Fault(
          'worker-died',
          `The browser crashed or was closed: ${messageOf(thrown).split('\n')[0]}`,
        );
      });
    return unwrap(JSON.parse(reply) as Result<ValueOf<Method>>);
  }
}

/** Starts the server and a headless browser, hands over the app, and cleans up however it ends. */
export async function withApp<T>(
  { lineup, folder, served }: ResolvedEngine,
  keptProfile: string | undefined,
  onEvent: (event: LogEvent) => void,
  work: (app: DrivenApp) => Promise<T>,
): Promise<T> {
  const cleanUps: (() => Promise<void>)[] = [];
  try {
    const profile = await openProfile(keptProfile);
    cleanUps.push(() => profile.release());
    const server = await serveApp(profile.port, folder, served);
    cleanUps.push(() => server.close());

    const { engine } = lineup.guardian;
    const browser = await launchBrowser(profile.folder, {
      gpu: engine === 'gpu' || engine === 'auto',
      runtime: engine === 'local',
    });
    cleanUps.push(() => browser.close());
    const page = browser.pages()[0] ?? (await browser.newPage());
    return await work(await DrivenApp.open(page, server.url, onEvent));
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp().catch(() => undefined);
  }
}

/** For work on a profile's data, which needs no model. */
export async function withProfile<T>(
  keptProfile: string | undefined,
  work: (app: DrivenApp) => Promise<T>,
): Promise<T> {
  return withApp(await resolveEngine({ engine: 'demo' }), keptProfile, () => undefined, work);
}

/** In a profile that is thrown away, and with nobody following the events. */
export function withNewApp<T>(
  engine: ResolvedEngine,
  work: (app: DrivenApp) => Promise<T>,
): Promise<T> {
  return withApp(engine, undefined, () => undefined, work);
}
