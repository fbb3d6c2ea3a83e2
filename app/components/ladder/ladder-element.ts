import { css, html, unsafeCSS, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Markup } from '../../../workers/contracts/markup.ts';
import { base } from '../../styles/base.ts';
import { fields } from '../../styles/fields.ts';
import { LADDER_STYLE } from '../../styles/ladder.ts';
import { parts } from '../../styles/parts.ts';
import type { LadderTexts } from '../../text/ladder-en.ts';
import { LADDER_TEXTS } from '../../text/ladder.ts';
import { LoupeElement } from '../element.ts';

export const ladderStyles = [
  base,
  parts,
  fields,
  unsafeCSS(LADDER_STYLE),
  css`
    :host {
      position: relative;
    }
    .panel {
      padding: 14px 16px;
    }
    .fields {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 140px), 1fr));
      gap: 10px;
    }
    .field {
      align-content: start;
    }
    .note > .icon {
      color: var(--tone, var(--muted));
    }
    [tabindex='-1']:focus-visible {
      outline: 0;
    }
  `,
];

/** A figure that the report shows too. `Markup` has escaped all that was put into it. */
export const shown = ({ text }: Markup) => unsafeHTML(text);

/** A labelled choice among values of any type. */
export function selectField<Value>(
  label: string,
  options: (readonly [value: Value, name: string])[],
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  const change = ({ target }: Event) => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`
    <label class="field stack">
      <span class="muted">${label}</span>
      <select aria-label=${label} @change=${change}>
        ${options.map(([value, name]) => html`<option .selected=${live(value === chosen)}>${name}</option>`)}
      </select>
    </label>
  `;
}

/** An element of the Benchmark view, whose texts load with it. */
export class LadderElement extends LoupeElement {
  protected get ladder(): LadderTexts {
    return LADDER_TEXTS[this.language];
  }
}
