import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../cli/browser.ts';
import { needBrowser } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';

test("the command's browser keeps off every feature that Playwright turns off", async (context) => {
  needBrowser(context);
  const browser = await launchBrowser(await scratchFolder(), { gpu: false, runtime: false });
  onTestFinished(() => browser.close());
  const devtools = await browser.browser()?.newBrowserCDPSession();
  const { commandLine = '' } = (await devtools?.send('SystemInfo.getInfo')) ?? {};
  const lists = commandLine.match(/(?<=--disable-features=)\S+/g)?.map((list) => list.split(','));
  const [ours, ...others] = lists?.toReversed() ?? [];
  expect(others.flat()).toContain('OptimizationHints');
  expect(ours).toEqual(expect.arrayContaining(others.flat()));
});
