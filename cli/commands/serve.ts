import { once } from 'node:events';
import { DEFAULT_PORT } from '../../workers/contracts/loopback.ts';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { ModelsFolder } from '../models-folder.ts';
import { openProfile } from '../profile.ts';
import { say } from '../progress.ts';
import { serveApp } from '../server.ts';

export async function serve(options: {
  port?: number;
  profile?: string;
  models?: string;
}): Promise<number> {
  const usual = options.profile ? (await openProfile(options.profile)).port : DEFAULT_PORT;
  const server = await serveApp(options.port ?? usual, new ModelsFolder(options.models));
  const stopped = once(interruption(), 'abort');
  console.log(server.url);
  say('Loupe is running at that address. Open it in a browser; Ctrl-C stops the server.');
  await stopped;
  await server.close();
  return EXIT.done;
}
