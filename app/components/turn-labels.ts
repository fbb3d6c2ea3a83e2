import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../workers/contracts/answer.ts';
import type { ModelInfo } from '../../workers/contracts/completion.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { modelsOf, untunedIn } from '../../workers/contracts/report.ts';
import type { Turn } from '../state/turns.ts';
import type { Texts } from '../text/en.ts';
import { FAILURES } from '../text/failures.ts';

/** Who answered, and what about it was not real. */
export function turnLabels(
  { start, events }: Turn,
  all: Texts,
  language: Language,
): TemplateResult {
  const { turn: texts } = all;
  const { engine, library } = start.model;
  const models = modelsOf(events);
  const standIn = library === 'replay' ? texts.replay : texts.demo;
  const nameOf = ({ name, adapter }: ModelInfo) =>
    adapter ? `${name} · ${all.watch.training.tuned}` : name;
  const names = engine === 'demo' ? [standIn] : [...new Set(models.map(nameOf))];
  const cause = models.find(({ degraded }) => degraded)?.degraded;
  const usedBridge = payloadsOf(events, 'tool.called').some(({ actor }) => actor === 'bridge');
  return html`
    ${start.from ? html`<span class="tag">${all.work.branches[start.from.how]}</span>` : nothing}
    ${names.map((name) => html`<span class="tag ${engine === 'demo' ? 'bridge' : 'model'}">${name}</span>`)}
    ${cause ? html`<span class="tag bridge" title=${FAILURES[cause.code][language]}>${all.models.degraded}</span>` : nothing}
    ${untunedIn(events).length > 0 ? html`<span class="tag bridge">${texts.partlyTuned}</span>` : nothing}
    ${usedBridge && start.bridge === 'simulated' ? html`<span class="tag bridge">${texts.simulated}</span>` : nothing}
  `;
}
