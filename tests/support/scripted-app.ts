import { onTestFinished, type TestContext } from 'vitest';
import { DrivenApp } from '../../cli/driver.ts';
import { ModelsFolder } from '../../cli/models-folder.ts';
import { serveApp } from '../../cli/server.ts';
import { lineupOf } from '../../workers/contracts/pool.ts';
import { reportOf, type Report } from '../../workers/contracts/report.ts';
import { launch } from './app-page.ts';
import { fakeRuntime, saying, type ChatBody } from './fake-runtime.ts';
import { listen, withCors } from './loopback.ts';
import { scratchFolder } from './scratch.ts';

/** The built app, driven as the command line drives it, with a model that says what it is told to. */
export async function scriptedApp(context: TestContext, models?: string) {
  let behaviour = saying('');
  const heard: ChatBody[] = [];
  const runtime = await listen(
    withCors(fakeRuntime((response, body) => heard.push(body) && behaviour(response, body))),
  );
  const server = await serveApp(0, new ModelsFolder(models ?? (await scratchFolder())));
  onTestFinished(() => server.close());
  const browser = await launch(context);
  const app = await DrivenApp.open(await browser.newPage(), server.url, () => undefined);
  await app.call('seat', lineupOf({ engine: 'local', url: `${runtime.url}/v1`, model: 'fake' }));
  return {
    app,
    heard,
    add: (name: string, content: string | Buffer) =>
      app.call('addFile', name, Buffer.from(content).toString('base64')),
    read: async (name: string) => Buffer.from(await app.call('readFile', name), 'base64'),
    run: async (task: string, ...replies: string[]): Promise<Report> => {
      behaviour = saying(...replies);
      await app.call('newSession');
      return reportOf(await app.call('run', task, 1, false));
    },
  };
}
