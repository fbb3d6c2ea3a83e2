import { once } from 'node:events';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { ModelsFolder } from '../models-folder.ts';
import { say } from '../progress.ts';
import { serveApp } from '../server.ts';

export async function serve(options: { port: number; models?: string }): Promise<number> {
  const server = await serveApp(options.port, new ModelsFolder(options.models));
  const stopped = once(interruption(), 'abort');
  console.log(server.url);
  say('Loupe is running at that address. Open it in a browser; Ctrl-C stops the server.');
  await stopped;
  await server.close();
  return EXIT.done;
}
