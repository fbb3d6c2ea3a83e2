import { cp, readdir, readFile, rename, symlink, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import sirv from 'sirv';
import { listen, type Loopback } from './loopback.ts';
import { scratchFolder } from './scratch.ts';

const SUB_PATH = '/some/sub-path/';
/** Most of the site's bytes. These are linked, not copied, so no test may write into them. */
const LINKED = ['adapters', 'packs', 'vendor'];

export interface StaticHost extends Loopback {
  appUrl: string;
  /** A copy of the built site, which the test may change. */
  folder: string;
  /** Has the inference worker run this code first. Call it before the app is opened. */
  prefaceInference(code: string): Promise<void>;
  /** Puts a build of another id in its place, and deletes this one's files. */
  release(): Promise<void>;
}

async function renameBuild(folder: string): Promise<void> {
  const [old = ''] = await readdir(join(folder, 'assets'));
  const assets = join(folder, 'assets', [...old].reverse().join(''));
  await rename(join(folder, 'assets', old), assets);
  const scripts = (await readdir(assets)).map((name) => join(assets, name));
  for (const path of [join(folder, 'index.html'), join(folder, 'sw.js'), ...scripts]) {
    const text = (await readFile(path, 'utf8')).replaceAll(old, basename(assets));
    await writeFile(path, text.replace(/(?<="revision":")\w+(?=","url":"index.html")/, old));
  }
}

async function prefaceInference(folder: string, code: string): Promise<void> {
  const [build = ''] = await readdir(join(folder, 'assets'));
  const script = join(folder, 'assets', build, 'inference.js');
  await writeFile(script, code + (await readFile(script, 'utf8')));
}

async function copySite(folder: string): Promise<void> {
  for (const name of await readdir('dist/site')) {
    const [from, to] = [resolve('dist/site', name), join(folder, name)];
    await (LINKED.includes(name)
      ? symlink(from, to, 'junction')
      : cp(from, to, { recursive: true }));
  }
}

/** Serves the built site as GitHub Pages would: under a sub-path, with no headers of ours. */
export async function staticHost(): Promise<StaticHost> {
  const folder = await scratchFolder();
  await copySite(folder);
  const site = sirv(folder, { dev: true });
  const host = await listen((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return site(request, response);
  });
  return {
    ...host,
    appUrl: host.url + SUB_PATH,
    folder,
    prefaceInference: (code) => prefaceInference(folder, code),
    release: () => renameBuild(folder),
  };
}
