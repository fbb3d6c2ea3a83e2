import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { TriangleAlert, type IconNode } from 'lucide';
import type { BackupWarning } from '../../../workers/contracts/backup.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';

export const backupStyles = css`
  .part {
    gap: 12px;
    padding: 14px 16px;
  }
  .part + .part {
    border-top: 1px solid var(--line);
  }
  strong {
    font-weight: 600;
  }
  .note {
    align-items: start;
    font-size: 13.5px;
  }
  .note > .icon {
    margin-top: 2px;
    color: var(--tone, var(--muted));
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
    gap: 8px;
  }
  .option {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 8px;
    align-content: start;
    padding: 9px 12px 10px;
    border: 1px solid var(--line-strong);
    border-radius: 9px;
    font-size: 14px;
    cursor: pointer;
  }
  .option:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 7%, transparent);
  }
  .option input {
    width: 16px;
    height: 16px;
    margin: 2.5px 0 0;
    accent-color: var(--accent);
  }
  .option > .muted {
    grid-column: 2;
    line-height: 1.4;
  }
  .field {
    display: grid;
    gap: 2px;
  }
  input[type='password'] {
    width: 100%;
    height: 36px;
    padding: 0 10px;
    border: 1px solid var(--line-field);
    border-radius: 9px;
    background: var(--card);
    color: var(--ink);
    font-size: 14px;
  }
  @media (pointer: coarse) {
    input[type='password'] {
      height: 42px;
      font-size: 16px;
    }
  }
`;

export const note = (shape: IconNode, text: string, tone = '') =>
  html`<p class="row note ${tone}">${icon(shape)}<span class="grow">${text}</span></p>`;

interface Options<Value extends string> {
  label: string;
  options: Record<Value, { name: unknown; about: string }>;
  chosen: Value;
  onChoose: (value: Value) => unknown;
}

/** One of a few, each with a line on what it means. */
export function choice<Value extends string>({
  label,
  options,
  chosen,
  onChoose,
}: Options<Value>): TemplateResult {
  const values = Object.keys(options) as Value[];
  return html`
    <div class="pair" role="radiogroup" aria-label=${label}>
      ${values.map(
        (value) => html`
          <label class="option">
            <input
              type="radio"
              name="choice"
              .checked=${live(value === chosen)}
              @change=${() => onChoose(value)}
            />
            <strong>${options[value].name}</strong>
            <span class="muted">${options[value].about}</span>
          </label>
        `,
      )}
    </div>
  `;
}

/** An element that shows something about backups. */
export class BackupElement extends LoupeElement {
  protected when(time: number | string): string {
    const locale = navigator.languages.find((tag) => tag.startsWith(this.language));
    return new Date(time).toLocaleString(locale ?? this.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  }

  protected warnings(warnings: BackupWarning[]): TemplateResult[] {
    const texts = this.texts.backup.warnings;
    return warnings.map(({ kind, count }) => note(TriangleAlert, texts[kind](count), 'bridge'));
  }
}
