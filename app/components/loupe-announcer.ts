import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { loupe } from '../state/loupe.ts';
import { unseen } from '../styles/base.ts';
import { formatShare } from '../text/format.ts';
import { lastQuarter, newsOf } from '../text/news.ts';
import { LoupeElement } from './element.ts';
import { repeat } from './repeat.ts';

/** Each line is a new element, which a screen reader reads once and in full. */
const spoken = (lines: string[]) =>
  repeat(
    lines,
    (line, at) => `${at} ${line}`,
    (line) => html`<p>${line}</p>`,
  );

/** Tells a screen reader how a task, a download and a model's load are going, in whichever view. */
@customElement('loupe-announcer')
export class LoupeAnnouncer extends LoupeElement {
  static override styles = css`
    :host {
      ${unseen}
    }
  `;

  protected override readonly follows = [loupe.conversation, loupe.layout, ...loupe.models.parts];

  /** The last task that was seen running. Those that a chat is opened with are no news. */
  #heard: string | undefined;
  #pane = loupe.layout.pane;

  override render() {
    const { texts, language } = this;
    const { running, turns } = loupe.conversation;
    // Old news would be met again at the end of every view.
    this.#heard = running?.id ?? (this.#pane === loupe.layout.pane ? this.#heard : undefined);
    this.#pane = loupe.layout.pane;
    const turn = turns.at(-1)?.id === this.#heard ? turns.at(-1) : undefined;
    return html`
      <div aria-live="polite">${spoken(this.#ofModels())}</div>
      <div aria-live="polite">
        ${guard([turn], () => spoken(turn ? newsOf(turn, texts, language) : []))}
      </div>
    `;
  }

  #ofModels(): string[] {
    const { models: texts } = this.texts;
    const { downloads, roles } = loupe.models;
    const { activity } = downloads;
    const { guardian } = roles.seats;
    if (activity) {
      const name = texts.queue.title;
      return [
        `${name}: ${formatShare(lastQuarter(activity.done, activity.total), activity.total)}`,
      ];
    }
    if (guardian.kind === 'loading') return [`${guardian.name}: ${texts.loading}`];
    const isReady = guardian.kind === 'ready' && guardian.info.engine !== 'demo';
    return isReady ? [`${guardian.name}: ${texts.roles.loaded}`] : [];
  }
}
