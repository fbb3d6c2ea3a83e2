import { existsSync } from 'node:fs';
import { chromium, type BrowserContext } from 'playwright-core';
import which from 'which';
import { Fault, messageOf } from '../workers/contracts/failure.ts';
import { WITHOUT_FEATURES } from './browser-features.ts';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'msedge',
  'microsoft-edge',
];

/** Where browsers live that are not on the PATH. */
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** Playwright turns off the browser's own background traffic; this adds the last of it. */
const QUIET = ['--disable-quic', '--disable-domain-reliability', '--no-pings'];

/** Headless Chromium on Linux reaches a GPU only through Vulkan, and only when told to. */
const LINUX_GPU = [
  '--enable-unsafe-webgpu',
  '--ignore-gpu-blocklist',
  '--enable-features=Vulkan',
  '--use-angle=vulkan',
  '--disable-vulkan-surface',
  '--enable-dawn-features=vulkan_enable_f16_on_nvidia',
];

export function findBrowser(): string | null {
  const chosen = process.env['LOUPE_BROWSER'];
  const candidates = chosen ? [chosen] : [...NAMES, ...USUAL_PLACES, chromium.executablePath()];
  const found = candidates.map((name) => which.sync(name, { nothrow: true }));
  return found.find((path) => path !== null && existsSync(path)) ?? null;
}

export interface BrowserNeeds {
  gpu: boolean;
  /**
   * A loopback runtime need not send CORS headers to a command line. This browser opens only the
   * app, and the app's own policy still confines each thread.
   */
  runtime: boolean;
}

export async function launchBrowser(profile: string, needs: BrowserNeeds): Promise<BrowserContext> {
  const executablePath = findBrowser();
  if (!executablePath) {
    const chosen = process.env['LOUPE_BROWSER'];
    throw new Fault(
      'bad-input',
      chosen
        ? `LOUPE_BROWSER names ${chosen}, which is no program.`
        : 'Found no Chromium or Chrome. Install one, or name it in LOUPE_BROWSER.',
    );
  }
  const launch = (chromiumSandbox: boolean) =>
    chromium.launchPersistentContext(profile, {
      executablePath,
      chromiumSandbox,
      args: [
        ...QUIET,
        WITHOUT_FEATURES,
        ...(needs.gpu && process.platform === 'linux' ? LINUX_GPU : []),
        ...(needs.runtime ? ['--disable-web-security'] : []),
      ],
      handleSIGINT: false,
      handleSIGTERM: false,
    });
  try {
    // Chromium has no process sandbox for root, nor in a container without user namespaces.
    return await (process.getuid?.() === 0
      ? launch(false)
      : launch(true).catch(() => launch(false)));
  } catch (thrown) {
    throw new Fault(
      'internal',
      `${executablePath} did not start: ${messageOf(thrown).slice(0, 600)}`,
    );
  }
}
