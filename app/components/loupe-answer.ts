import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Info, ListChecks, MessageCircleQuestion } from 'lucide';
import type { Answer, Exhibit } from '../../workers/contracts/answer.ts';
import { base } from '../styles/base.ts';
import { parts } from '../styles/parts.ts';
import { LoupeElement } from './element.ts';
import { isPicture } from './files/loupe-rendering.ts';
import { icon } from './icon.ts';
import './loupe-exhibit.ts';
import './memory/loupe-memories.ts';

/** The result of a task or of one step, with how it was reached. */
@customElement('loupe-answer')
export class LoupeAnswer extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
      }
      .answer {
        font-size: 16px;
        white-space: pre-wrap;
      }
      .answer.short {
        font-size: 24px;
        font-weight: 600;
        letter-spacing: -0.01em;
      }
      :host([compact]) {
        --most-height: 240px;
        gap: 6px;
      }
      :host([compact]) .answer:not(.short) {
        font-size: 14px;
      }
      :host([compact]) .short {
        font-size: 18px;
      }
    `,
  ];

  @property({ attribute: false }) answer!: Answer;
  /** The files that came with it. Pictures among them are shown. */
  @property({ attribute: false }) artifacts: string[] = [];
  @property() task = '';
  /** The language of the task, which need not be the app's. */
  @property() spoken = '';
  /** Whether it came through the bridge, so that its evidence is an output and no program. */
  @property({ type: Boolean }) relayed = false;

  override render() {
    const { text, value, body, basis, evidence, grounded, notes } = this.answer;
    const { showRows, showPassages, showProgram, showFigures } = this.texts.turn;
    const summaries = {
      rows: showRows,
      categories: showRows,
      passages: showPassages,
      text: this.relayed ? this.texts.bridge.showOutput : showProgram,
    };
    const exhibit = (shown: Exhibit) =>
      html`<loupe-exhibit .exhibit=${shown} task=${this.task}></loupe-exhibit>`;
    const folded = (summary: string, shown: Exhibit) =>
      html`<details>
        <summary>${summary}</summary>
        ${exhibit(shown)}
      </details>`;
    const pictures = this.artifacts.filter(isPicture);
    const isShort = value !== null && !body && text.length <= 24;
    return html`
      <p class="answer ${isShort ? 'short' : ''}" lang=${this.spoken}>${text}</p>
      ${pictures.map((name) => html`<loupe-rendering file=${name}></loupe-rendering>`)}
      ${body && (pictures.length > 0 ? folded(showFigures, body) : exhibit(body))}
      <p class="row note muted" lang=${this.spoken}>
        ${icon(grounded ? ListChecks : MessageCircleQuestion)}${basis}
      </p>
      ${notes.map((note) => html`<p class="row note muted" lang=${this.spoken}>${icon(Info)}${note}</p>`)}
      ${evidence?.kind === 'memories' ? html`<loupe-memories .exhibit=${evidence} quoted=${text}></loupe-memories>` : evidence && folded(summaries[evidence.kind], evidence)}
    `;
  }
}
