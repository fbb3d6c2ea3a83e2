import { LitElement, type PropertyValues } from 'lit';
import type { Language } from '../../workers/contracts/answer.ts';
import { loupe } from '../state/loupe.ts';
import type { Observable } from '../state/observable.ts';
import type { Texts } from '../text/en.ts';
import { watchFocus } from './lost-focus.ts';
import { nextTask, waitToRender } from './pacing.ts';

/** An element that renders again when the language changes, or any state that it `follows`. */
export class LoupeElement extends LitElement {
  protected readonly follows: Observable[] = [];
  /** A large element first renders in a task of its own, and not in that of its parent. */
  protected readonly isLarge: boolean = false;
  #unsubscribes: (() => void)[] = [];

  protected get language(): Language {
    return loupe.wording.current.language;
  }

  protected get texts(): Texts {
    return loupe.wording.current.texts;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const wait = this.hasUpdated ? waitToRender() : this.isLarge && nextTask();
    return wait ? wait.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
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
