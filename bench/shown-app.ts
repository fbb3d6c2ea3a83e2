import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { Fault } from '../workers/contracts/failure.ts';

const LOOK_EVERY_MS = 100;
const MOST_WAIT_MS = 600_000;

/** For a path such as `loupe-chat > loupe-turn`, in which each step enters a shadow root. */
const allAt = (path: string) =>
  `${JSON.stringify(['loupe-app', ...path.split(' > ')])}.reduce((hosts, step) =>
    hosts.flatMap((host) => [...(host.shadowRoot ?? host).querySelectorAll(step)]), [document])`;

/**
 * The app as a user sees it, driven at next to no cost to its thread. Playwright's locators search
 * every shadow root, which would be the longest task in a trace.
 */
export class ShownApp {
  constructor(readonly page: Page) {}

  count(path: string): Promise<number> {
    return this.page.evaluate(`${allAt(path)}.length`);
  }

  async until(what: string, holds: () => Promise<boolean>): Promise<void> {
    const end = Date.now() + MOST_WAIT_MS;
    while (!(await holds())) {
      if (Date.now() > end) throw new Fault('timeout', `The page never came to show ${what}.`);
      await sleep(LOOK_EVERY_MS);
    }
  }

  /** Resolves once there are that many, and they are painted. */
  async shows(path: string, least = 1): Promise<void> {
    await this.until(path, async () => (await this.count(path)) >= least);
    await this.page.evaluate('new Promise((resolve) => requestIdleCallback(() => resolve()))');
  }

  async act(path: string, action: 'click' | 'focus'): Promise<void> {
    await this.shows(path);
    await this.page.evaluate(`${allAt(path)}[0].${action}()`);
  }

  async type(path: string, text: string): Promise<void> {
    await this.act(path, 'focus');
    await this.page.keyboard.type(text, { delay: 40 });
  }

  async open(view: string): Promise<void> {
    await this.page.evaluate(`location.hash = '${view}'`);
  }

  /** Sends what was typed, and waits for its answer. */
  async send(): Promise<void> {
    const last = () =>
      this.page.evaluate<string>(`${allAt('loupe-chat > loupe-turn')}.at(-1)?.turn.id ?? ''`);
    const before = await last();
    await this.page.keyboard.press('Enter');
    await this.until('a new task', async () => (await last()) !== before);
    await this.shows('loupe-chat > loupe-composer > button.primary');
    const outcome = 'loupe-chat > loupe-turn[latest] > loupe-outcome';
    await this.shows(`${outcome} > :is(loupe-answer, loupe-failure)`);
    if (await this.count(`${outcome} > loupe-failure`))
      throw new Fault('check-failed', 'The question got no answer.');
  }
}
