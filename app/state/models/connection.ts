import { Observable } from '../observable.ts';
import type { Preferences } from '../preferences.ts';

/** `navigator.connection`. Only some browsers on phones fill in the type. */
export interface NetworkInformation extends EventTarget {
  type?: string;
}

export type Clearance = 'go' | 'metered' | 'unknown';

/** "Only on Wi-Fi": obeyed where the browser can tell, and asked where it cannot. */
export class Connection extends Observable {
  #isVouchedFor = false;

  constructor(
    private readonly preferences: Preferences,
    private readonly network: NetworkInformation | undefined,
    private readonly isPortable: boolean,
  ) {
    super();
    network?.addEventListener('change', () => this.changed());
    preferences.subscribe(() => this.changed());
  }

  get wifiOnly(): boolean {
    return this.preferences.chosen.wifiOnly ?? this.isPortable;
  }

  get clearance(): Clearance {
    const type = this.network?.type ?? '';
    // With no network at all, the app's own server may still be there.
    if (!this.wifiOnly || ['wifi', 'ethernet', 'none'].includes(type)) return 'go';
    if (['cellular', 'bluetooth', 'wimax'].includes(type)) return 'metered';
    return this.#isVouchedFor ? 'go' : 'unknown';
  }

  /** The user's word holds until the network is lost, or the page is closed. */
  vouch(isWifi: boolean): void {
    this.#isVouchedFor = isWifi;
    this.changed();
  }
}
