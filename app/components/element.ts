import { LitElement, type PropertyValues } from 'lit';
import type { Language } from '../../workers/contracts/answer.ts';
import { loupe } from '../state/loupe.ts';
import type { Observable } from '../state/observable.ts';
import type { Texts } from '../text/en.ts';
import { watchFocus } from './lost-focus.ts';

/** An element that renders again when the language changes, or any state that it `follows`. */
export class LoupeElement extends LitElement {
  protected readonly follows: Observable[] = [];
  #unsubscribes: (() => void)[] = [];

  protected get language(): Language {
    return loupe.wording.current.language;
  }

  protected get texts(): Texts {
    return loupe.wording.current.texts;
  }

  protected override update(changed: PropertyValues): void {
    watchFocus();
    super.update(changed);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribes = [loupe.preferences, loupe.wording, ...this.follows].map((state) =>
      state.subscribe(() => this.requestUpdate()),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
  }
}
