import { Observable } from './observable.ts';

const RELOADED = 'loupe/reloaded-for-isolation';
const STORE_AGAIN_MS = 60_000;
const ASK_AGAIN_MS = 3_600_000;

type Update = 'none' | 'offered' | 'accepted' | 'put-off';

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

/** Private windows may have no service workers. The app then runs, though not offline. */
const isControlled = () => 'serviceWorker' in navigator && !!navigator.serviceWorker.controller;

/** The app as an installed program: its service worker, its stored copy and its updates. */
export class Installation extends Observable {
  isFirstVisit = false;
  isOfflineReady = false;
  update: Update = 'none';
  #registration: ServiceWorkerRegistration | null = null;
  #registered = Promise.resolve();

  /** Safari on iOS, where an installed app does not share the browser's storage. */
  get shouldInstallFirst(): boolean {
    return 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 1;
  }

  /**
   * On a host that sends no headers, only the service worker can isolate the page and give each
   * thread its policy. The first visit therefore waits for it, and reloads once.
   */
  async prepare(): Promise<'ready' | 'reloading'> {
    const wasReloaded = sessionStorage.getItem(RELOADED) !== null;
    sessionStorage.removeItem(RELOADED);
    this.isFirstVisit = wasReloaded || !isControlled();
    this.#registered = this.#register();
    if (crossOriginIsolated || wasReloaded) return 'ready';
    await this.#registered;
    if (!isControlled()) return 'ready';
    sessionStorage.setItem(RELOADED, 'yes');
    location.reload();
    return 'reloading';
  }

  /**
   * Has the rest of the app stored, and offers updates. Not before the app has loaded: a request
   * that wakes the old service worker keeps the new one from taking over.
   */
  async keepCurrent(): Promise<void> {
    await this.#registered;
    this.#store();
    if (this.#registration) this.#watchForUpdates(this.#registration);
  }

  acceptUpdate(): void {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
    this.#set('accepted');
  }

  putOffUpdate(): void {
    this.#set('put-off');
  }

  /** Asks until it is done: the network may fail, and a browser ends a service worker at will. */
  #store(): void {
    const worker = this.#registration?.active;
    if (!worker || this.isOfflineReady) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      this.isOfflineReady = data === true;
      this.changed();
    };
    worker.postMessage('store', [port2]);
    setTimeout(() => this.#store(), STORE_AGAIN_MS);
  }

  async #register(): Promise<void> {
    if (!('serviceWorker' in navigator)) return;
    const registration = await navigator.serviceWorker.register('sw.js').catch(() => null);
    if (!registration) return;
    this.#registration = registration;
    await inControl(registration);
    registration.active?.postMessage('tidy');
  }

  #watchForUpdates(registration: ServiceWorkerRegistration): void {
    const look = () => {
      if (this.update === 'none' && registration.waiting && isControlled()) this.#set('offered');
    };
    const follow = () => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', follow);
    follow();
    look();
    // A browser asks the host only when a page loads, and an installed app may stay open for weeks.
    let askedAt = Date.now();
    document.addEventListener('visibilitychange', () => {
      if (document.hidden || Date.now() - askedAt < ASK_AGAIN_MS) return;
      askedAt = Date.now();
      registration.update().catch(() => undefined);
    });
  }

  #set(update: Update): void {
    this.update = update;
    this.changed();
  }
}
