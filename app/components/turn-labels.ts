import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../workers/contracts/answer.ts';
import type { ModelInfo } from '../../workers/contracts/completion.ts';
import { modelsOf, untunedIn } from '../../workers/contracts/report.ts';
import { calledBridge, type Turn } from '../state/turns.ts';
import type { Texts } from '../text/en.ts';
import { FAILURES } from '../text/failures.ts';

/** Who answered, whether it left the browser, and what about it was not real. */
export function turnLabels(
  { start, events }: Turn,
  all: Texts,
  language: Language,
): TemplateResult {
  const { turn: texts } = all;
  const models = modelsOf(events);
  const labelOf = ({ name, adapter, engine, library }: ModelInfo): [string, string] => {
    // A recorded reply in a task that is no replay is one that the user wrote.
    if (library === 'replay')
      return [start.model.library === 'replay' ? texts.replay : all.work.fork.edited, 'bridge'];
    if (engine === 'demo') return [texts.demo, 'bridge'];
    return [adapter ? `${name} · ${all.watch.training.tuned}` : name, 'model'];
  };
  const names = [...new Map(models.map(labelOf))];
  const cause = models.find(({ degraded }) => degraded)?.degraded;
  return html`
    ${start.from ? html`<span class="tag">${all.work.branches[start.from.how]}</span>` : nothing}
    ${names.map(([name, tone]) => html`<span class="tag ${tone}">${name}</span>`)}
    ${cause ? html`<span class="tag bridge" title=${FAILURES[cause.code][language]}>${all.models.degraded}</span>` : nothing}
    ${untunedIn(events).length > 0 ? html`<span class="tag bridge">${texts.partlyTuned}</span>` : nothing}
    ${calledBridge(events) && start.bridge ? html`<span class="tag bridge">${start.bridge === 'simulated' ? texts.simulated : all.bridge.used}</span>` : nothing}
  `;
}
