import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CircleAlert, CircleStop, ShieldX } from 'lucide';
import type { Failure, FailureCode } from '../../workers/contracts/failure.ts';
import { base } from '../styles/base.ts';
import { FAILURES } from '../text/failures.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';

const IN_TASKS_LANGUAGE: FailureCode[] = [
  'check-failed',
  'declined',
  'no-tool',
  'not-found',
  'partial',
  'waiting',
];

@customElement('loupe-failure')
export class LoupeFailure extends LoupeElement {
  static override styles = [
    base,
    css`
      .row {
        align-items: start;
        font-size: 14px;
      }
      .icon {
        margin-top: 2px;
      }
      .icon,
      strong {
        color: var(--tone, var(--muted));
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) failure!: Failure;

  override render() {
    const { code, message } = this.failure;
    const { deAdvice, [this.language]: title } = FAILURES[code];
    const told = this.texts.message(message);
    // A library's own words, or a message of an older version.
    const isUntranslated = told === message && !IN_TASKS_LANGUAGE.includes(code);
    const advice = this.language === 'de' && isUntranslated && deAdvice;
    if (code === 'stopped')
      return html`<div class="row">${icon(CircleStop)}<strong>${title}</strong></div>`;
    const isRefusal = code === 'refused' || code === 'declined';
    return html`
      <div class="row ${isRefusal || code === 'partial' ? 'bridge' : 'bad'}">
        ${icon(isRefusal ? ShieldX : CircleAlert)}
        <div class="grow">
          <strong>${title}</strong>
          ${advice ? html`<p>${advice}</p>` : nothing}
          <p lang=${isUntranslated ? 'en' : nothing} class=${advice ? 'muted' : ''}>${told}</p>
        </div>
      </div>
    `;
  }
}
