import { DRIVEN_PARAMETER } from '../workers/contracts/automation.ts';
import { messageOf } from '../workers/contracts/failure.ts';
import { offerReload, say } from './splash.ts';
import { installPrompt } from './state/install-prompt.ts';

async function boot(): Promise<void> {
  if (!isSecureContext) {
    return say(
      'Loupe needs HTTPS, or an address on this device. Open it with https:// or at 127.0.0.1.',
      'Loupe braucht HTTPS oder eine Adresse auf diesem Gerät. Öffne es mit https:// oder unter 127.0.0.1.',
    );
  }
  if (new URLSearchParams(location.search).has(DRIVEN_PARAMETER)) {
    return (await import('./automation.ts')).offerAutomation();
  }
  installPrompt.listen();
  await (await import('./shell.ts')).openApp();
}

boot().catch((thrown: unknown) => {
  const cause = messageOf(thrown);
  say(
    `Loupe could not start. Check the connection, and that this browser is up to date and may store data. (${cause})`,
    `Loupe konnte nicht starten. Prüfe die Verbindung, und ob dieser Browser aktuell ist und Daten speichern darf. (${cause})`,
  );
  offerReload();
});
