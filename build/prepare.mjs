/**
 * npm's `prepare`: builds dist/. It is plain JavaScript, as it may run before any tool is installed.
 *
 * To build from a git URL, npm runs `npm install` in a temporary clone, and hands `--global` on to it.
 * That installs no tools, and puts a link to the clone in the place of the package and its dependencies.
 */
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { env } = process;

/** Standard output is left to npm, whose `pack` prints the tarball's name there. */
const npm = (cwd, ...words) =>
  execFileSync(process.execPath, [env.npm_execpath, ...words, '--global=false'], {
    cwd,
    env: { ...env, npm_config_location: 'project' },
    stdio: ['ignore', 2, 2],
  });

const install = (folder, which) => npm(folder, 'ci', which, '--ignore-scripts', '--no-audit');

/** npm unpacks the package into this folder next, and then deletes the clone. */
function replaceLink() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const place = join(env.npm_config_global_prefix, lib, 'node_modules', env.npm_package_name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
  for (const name of ['package.json', 'package-lock.json']) copyFileSync(name, join(place, name));
  install(place, '--omit=dev');
}

if (!existsSync('node_modules/tsx')) install('.', '--include=dev');
npm('.', 'run', '--silent', 'build');

const isClone = basename(process.cwd()).startsWith('git-clone');
const isInnerInstall = '_PACOTE_NO_PREPARE_' in env;
if (isClone && !isInnerInstall) replaceLink();
