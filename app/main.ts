import { DRIVEN_PARAMETER } from '../workers/contracts/automation.ts';
import { messageOf } from '../workers/contracts/failure.ts';

const splash = document.querySelector('#splash');
const say = (english: string, german: string) => {
  const status = splash?.querySelector('p');
  if (status) status.textContent = navigator.language.startsWith('de') ? german : english;
};

async function boot(): Promise<void> {
  if (!isSecureContext) {
    return say(
      'Loupe needs HTTPS, or an address on this device.',
      'Loupe braucht HTTPS oder eine Adresse auf diesem Gerät.',
    );
  }
  if (new URLSearchParams(location.search).has(DRIVEN_PARAMETER)) {
    return (await import('./automation.ts')).offerAutomation();
  }
  const [{ loupe }, { announceTab, guardLoads }, { followAddress }] = await Promise.all([
    import('./state/loupe.ts'),
    import('./state/models/load-guard.ts'),
    import('./state/address.ts'),
    import('./views/loupe-app.ts'),
  ]);
  await announceTab();
  if (!crossOriginIsolated)
    say('Setting up for offline use…', 'Wird für den Offline-Betrieb eingerichtet…');
  if ((await loupe.installation.prepare()) === 'reloading') return;
  addEventListener('storage', () => loupe.preferences.read());
  followAddress(loupe.layout);
  await guardLoads(loupe.models.roles, loupe.preferences);
  loupe.followBridge();
  await loupe.start();
  splash?.replaceWith(document.createElement('loupe-app'));
  await Promise.all([loupe.models.open(), loupe.followFolder()]);
}

boot().catch((thrown: unknown) => {
  const cause = messageOf(thrown);
  say(`Loupe could not start: ${cause}`, `Loupe konnte nicht starten: ${cause}`);
});
