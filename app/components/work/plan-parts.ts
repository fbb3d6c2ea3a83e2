/** A plan in words, as the chat, Work and Memory show it. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { CircleHelp, Signpost, type IconNode } from 'lucide';
import { inOrder, type Plan, type Subtask } from '../../../workers/contracts/plan.ts';
import { numberOf } from '../../state/work/status.ts';
import type { Texts } from '../../text/en.ts';
import { icon } from '../icon.ts';

export const planStyle = css`
  .outline.stack {
    gap: 8px;
  }
  .outline > li {
    align-items: start;
    gap: 10px;
  }
  .number {
    flex: none;
    width: 22px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--ink) 8%, transparent);
    color: var(--muted);
    font-size: 12px;
    font-weight: 600;
    line-height: 22px;
    text-align: center;
  }
  b {
    font-weight: 600;
  }
`;

/** What the subtask must give, and what it builds on. */
export function termsOf({ check, needs }: Subtask, plan: Plan, { work }: Texts): string {
  const numbers = needs.map((id) => numberOf(id, plan)).sort((a, b) => a - b);
  const must = `${work.check} ${work.checks[check]}`;
  return numbers.length > 0 ? `${must} · ${work.buildsOn(numbers)}` : must;
}

export function outline(plan: Plan, texts: Texts): TemplateResult {
  const steps = inOrder(plan.subtasks).map(
    (subtask, at) => html`
      <li class="row">
        <span class="number" aria-hidden="true">${at + 1}</span>
        <div class="grow">
          <p>${subtask.text}</p>
          <p class="muted">${termsOf(subtask, plan, texts)}</p>
        </div>
      </li>
    `,
  );
  return html`<ol class="stack outline" role="list">
    ${steps}
  </ol>`;
}

/** What was assumed, and what was left open. */
export function caveats({ decisions, open }: Plan, { work }: Texts): unknown {
  const line = (shape: IconNode, label: string) => (text: string) =>
    html`<p class="row note muted">
      ${icon(shape)}<span><b>${label}:</b> ${text}</span>
    </p>`;
  if (decisions.length + open.length === 0) return nothing;
  return [...decisions.map(line(Signpost, work.assumed)), ...open.map(line(CircleHelp, work.open))];
}
