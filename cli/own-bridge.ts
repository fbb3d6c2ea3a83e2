/** A bridge that lives for one run. It keeps no pairing, and lets in that run's page alone. */
import type { DrivenApp } from './driver.ts';
import { say } from './progress.ts';

type During = <T>(app: DrivenApp, work: () => Promise<T>) => Promise<T>;

/** A bad configuration fails here, before a browser starts. Without one, the work runs as it is. */
export async function bridgeFor(config: string | undefined): Promise<During> {
  if (config === undefined) return (_, work) => work();
  const [{ readConfig }, { startBridge }] = await Promise.all([
    import('./bridge/config.ts'),
    import('./bridge/start.ts'),
  ]);
  await readConfig(config);
  return async (app, work) => {
    const origins = [new URL(app.page.url()).origin];
    const bridge = await startBridge(config, { port: 0, origins, keepPairings: false });
    try {
      const tools = await app.call('pairBridge', bridge.url, await bridge.newCode());
      const names = tools.flatMap(({ name, source }) => (source === 'line' ? [] : name));
      say(`The bridge is paired, with: ${names.join(', ') || 'no tools'}.`);
      return await work();
    } finally {
      await bridge.close();
    }
  };
}
