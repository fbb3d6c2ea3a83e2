import { Observable } from './observable.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const RELOADED = 'loupe/reloaded-for-isolation';

/** Resolves once the worker controls this page, or cannot come to. */
function inControl(registration: ServiceWorkerRegistration): Promise<void> {
  return new Promise((resolve) => {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) return resolve();
    serviceWorker.addEventListener('controllerchange', () => resolve());
    const { installing } = registration;
    installing?.addEventListener(
      'statechange',
      () => installing.state === 'redundant' && resolve(),
    );
    registration.active?.postMessage('claim');
  });
}

/** The app as an installed program: its service worker, its updates and the browser's prompt. */
export class Installation extends Observable {
  isOfflineReady = false;
  hasUpdate = false;
  #prompt: InstallPrompt | null = null;
  #registration: ServiceWorkerRegistration | null = null;

  get canInstall(): boolean {
    return this.#prompt !== null;
  }

  /** Safari on iOS, where an installed app does not share the browser's storage. */
  get shouldInstallFirst(): boolean {
    return 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 1;
  }

  /**
   * On a host that sends no headers, only the service worker can isolate the page and give each
   * thread its policy. The first visit therefore waits for it, and reloads once.
   */
  async prepare(): Promise<'ready' | 'reloading'> {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#prompt = event as InstallPrompt;
      this.changed();
    });
    const registered = this.#register();
    if (crossOriginIsolated || sessionStorage.getItem(RELOADED)) {
      sessionStorage.removeItem(RELOADED);
      return 'ready';
    }
    await registered;
    if (!this.isOfflineReady) return 'ready';
    sessionStorage.setItem(RELOADED, 'yes');
    location.reload();
    return 'reloading';
  }

  async install(): Promise<void> {
    await this.#prompt?.prompt();
    this.#prompt = null;
    this.changed();
  }

  update(): void {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
  }

  async #register(): Promise<void> {
    // Private windows may have no service workers. The app then runs, though not offline.
    if (!('serviceWorker' in navigator)) return;
    const registration = await navigator.serviceWorker.register('sw.js').catch(() => null);
    if (!registration) return;
    this.#registration = registration;
    const isUpdate = () => navigator.serviceWorker.controller !== null;
    const look = () => {
      this.hasUpdate ||= registration.waiting !== null && isUpdate();
      this.changed();
    };
    const follow = () => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', follow);
    follow();
    await inControl(registration);
    this.isOfflineReady = isUpdate();
    registration.active?.postMessage('tidy');
    look();
  }
}
