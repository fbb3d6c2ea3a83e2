import { html, nothing, type TemplateResult } from 'lit';
import { payloadsOf } from '../../workers/contracts/events.ts';
import type { Turn } from '../state/turns.ts';
import type { Texts } from '../text/en.ts';

/** Who answered, and what about it was not real. */
export function turnLabels({ start, events }: Turn, { turn: texts }: Texts): TemplateResult {
  const { engine, library, name } = start.model;
  const standIn = library === 'replay' ? texts.replay : texts.demo;
  const usedBridge = payloadsOf(events, 'tool.called').some(({ actor }) => actor === 'bridge');
  return html`
    <span class="tag ${engine === 'demo' ? 'bridge' : 'model'}"
      >${engine === 'demo' ? standIn : name}</span
    >
    ${usedBridge && start.bridge === 'simulated' ? html`<span class="tag bridge">${texts.simulated}</span>` : nothing}
  `;
}
