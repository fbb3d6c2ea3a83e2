import { expect, test, type TestContext } from 'vitest';
import { AppPage } from '../support/app-page.ts';
import { fakeRuntime, saying, type Behaviour } from '../support/fake-runtime.ts';
import { listen, withCors } from '../support/loopback.ts';

const READ = 'What is in messung.csv?';

/** The app on a runtime that passes the connection test, then hangs once, then answers. */
async function onHangingRuntime(context: TestContext) {
  const hung = { count: 0, wasHungUpOn: false };
  const script: Behaviour[] = [
    saying(JSON.stringify({ reply: 'C:\\temp [1]' })),
    (response) => {
      hung.count++;
      response.on('close', () => (hung.wasHungUpOn = true));
    },
  ];
  const runtime = await listen(
    withCors(fakeRuntime((...call) => (script.shift() ?? saying('read messung.csv'))(...call))),
  );
  const app = await AppPage.fresh(context);
  await app.openModels();
  expect(await app.testRuntime(runtime.url)).toContain('Connected');
  await app.openChat();
  const during = (act: () => Promise<unknown>) =>
    app.outcomeOf(async () => {
      await app.send(READ);
      await expect.poll(() => hung.count).toBe(1);
      await act();
    });
  const kill = async (name: string) =>
    (await app.worker(name)).evaluate(() => void setTimeout(() => self.close()));
  return { app, hung, during, kill };
}

test('a stop reaches the engine, and the next task runs', async (context) => {
  const { app, hung, during } = await onHangingRuntime(context);
  expect(await app.textOf('loupe-notices')).toContain('Your prompts go to that program');
  const outcome = await during(async () => {
    expect(await app.textOf('loupe-diagram')).toContain('The model is deciding');
    await app.button('Stop').click();
  });
  expect(outcome).toContain('Stopped');
  await expect.poll(() => hung.wasHungUpOn).toBe(true);
  expect(await app.ask(READ)).toContain('29.7');
});

test('a dead inference worker is restarted and reported, and the task goes on', async (context) => {
  const { app, during, kill } = await onHangingRuntime(context);
  expect(await during(() => kill('inference'))).toContain('29.7');
  expect(await app.textOf('loupe-notices')).toContain('The inference worker died');
});

test('a dead agent worker is restarted and reported, and its task shows as cut off', async (context) => {
  const { app, hung, during, kill } = await onHangingRuntime(context);
  expect(await during(() => kill('agent'))).toMatch(/Cut off[^]*Resume/);
  await expect.poll(() => hung.wasHungUpOn).toBe(true);
  expect(await app.textOf('loupe-notices')).toContain('The agent worker died');
  expect(await app.ask(READ)).toContain('29.7');
});

test('a second tab waits its turn, and then continues the same log', async (context) => {
  const { app, during } = await onHangingRuntime(context);
  const second = await AppPage.open(app.page.context(), app.page.url());
  await during(async () => {
    await second.send('Show messung.csv');
    await expect.poll(() => second.textOf('loupe-notices')).toContain('Another task is running');
    await app.button('Stop').click();
  });
  await expect.poll(() => second.page.locator('textarea').inputValue()).toBe('Show messung.csv');
  await second.button('Send').click();
  await expect.poll(() => second.textOf('loupe-chat')).toMatch(/Stopped[^]*29.7/);
});

test('the connection test tells a CORS refusal from a closed port and a foreign host', async (context) => {
  const runtime = await listen(fakeRuntime(saying('')));
  const app = await AppPage.fresh(context);
  await app.openModels();
  expect(await app.testRuntime(runtime.url)).toContain('OLLAMA_ORIGINS');
  await runtime.close();
  await app.button('Test and connect').click();
  await expect.poll(() => app.textOf('loupe-runtime')).toContain('Nothing answers there');
  await app.testRuntime('https://runtime.invalid/v1');
  await expect.poll(() => app.textOf('loupe-runtime')).toContain('Not an address on this computer');
});

test('each thread reaches only what its own policy allows', async (context) => {
  const other = await listen(withCors((_request, response) => response.end()));
  const app = await AppPage.fresh(context);
  const violates = (url: string) =>
    new Promise<boolean>((resolve) => {
      self.addEventListener('securitypolicyviolation', () => resolve(true));
      fetch(url).then(
        () => resolve(false),
        () => setTimeout(() => resolve(false), 5000),
      );
    });
  const [agent, inference] = [await app.worker('agent'), await app.worker('inference')];
  expect(await app.page.evaluate(violates, `${other.url}/page`)).toBe(true);
  expect(await agent.evaluate(violates, `${other.url}/agent`)).toBe(true);
  expect(await inference.evaluate(violates, 'https://elsewhere.invalid/')).toBe(true);
  expect(await inference.evaluate(violates, `${other.url}/inference`)).toBe(false);
  expect(other.paths).toEqual(['/inference']);
});
