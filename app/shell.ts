/** Starts the app for a user. All that this file imports is in the budget of build/shell.ts. */
import { nextPaint } from './components/pacing.ts';
import { replaceSplash } from './splash.ts';
import { followAddress } from './state/address.ts';
import { loupe } from './state/loupe.ts';
import { announceTab, guardLoads } from './state/models/load-guard.ts';
import { load, loadAhead } from './views/later.ts';
import './views/loupe-app.ts';

export async function openApp(): Promise<void> {
  const { installation, preferences, models } = loupe;
  await announceTab();
  const [state] = await Promise.all([installation.prepare(), loupe.wording.open()]);
  if (state === 'reloading') return;
  addEventListener('storage', () => preferences.read());
  followAddress(loupe.layout);
  await guardLoads(models.roles, preferences);
  loupe.followBridge();

  const app = document.createElement('loupe-app');
  // The workers are many times the shell's size, and a first visit has no chat to wait for.
  if (installation.isFirstVisit && !document.hidden) {
    replaceSplash(app);
    await nextPaint();
  }
  await Promise.all([loupe.start(), load('turn'), load('course')]);
  if (!app.isConnected) replaceSplash(app);

  await Promise.all([models.open(), loupe.followFolder(), loupe.arrivals.follow(), loadAhead()]);
  void installation.keepCurrent();
  document.documentElement.dataset['started'] = '';
}
