import { Observable } from './observable.ts';

interface Offer extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app, kept until the user wants it. */
class InstallPrompt extends Observable {
  #offer: Offer | null = null;

  get isOffered(): boolean {
    return this.#offer !== null;
  }

  /** The browser does not repeat its offer, so this must run before anything is awaited. */
  listen(): void {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#keep(event as Offer);
    });
    addEventListener('appinstalled', () => this.#keep(null));
  }

  /** An offer can be shown only once. */
  async show(): Promise<void> {
    const offer = this.#offer;
    this.#keep(null);
    await offer?.prompt();
  }

  #keep(offer: Offer | null): void {
    this.#offer = offer;
    this.changed();
  }
}

export const installPrompt = new InstallPrompt();
