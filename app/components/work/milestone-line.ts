import { css, html, type TemplateResult } from 'lit';
import {
  Archive,
  CircleCheck,
  CircleDot,
  CircleX,
  FilePlus,
  ListChecks,
  MessageSquareText,
  Play,
  PowerOff,
  ShieldCheck,
  ShieldQuestion,
  ShieldX,
  type IconNode,
} from 'lucide';
import type { Milestone } from '../../state/turns.ts';
import { icon } from '../icon.ts';

export const milestoneStyle = css`
  .milestone {
    align-items: start;
    padding: 0 4px;
  }
  .milestone .icon {
    margin-top: 2px;
    color: var(--tone, var(--muted));
  }
  .milestone strong {
    color: var(--ink);
    font-weight: 600;
  }
`;

function markOf(milestone: Milestone): [IconNode, string] {
  switch (milestone.type) {
    case 'plan.made':
      return [ListChecks, 'model'];
    case 'step.started':
      return [CircleDot, 'model'];
    case 'step.ended':
      return milestone.outcome.status === 'done' ? [CircleCheck, 'agent'] : [CircleX, 'bad'];
    case 'approval.asked':
      return [ShieldQuestion, 'bridge'];
    case 'approval.answered':
      return milestone.granted ? [ShieldCheck, 'agent'] : [ShieldX, 'bridge'];
    case 'user.steered':
      return [MessageSquareText, ''];
    case 'task.resumed':
      return [Play, ''];
    case 'file.claimed':
      return [FilePlus, ''];
    case 'context.flushed':
      return [Archive, ''];
    case 'model.released':
      return [PowerOff, ''];
  }
}

/** In Watch, what happened between two passes. */
export function milestoneLine(milestone: Milestone, kind: string, summary: string): TemplateResult {
  const [shape, tone] = markOf(milestone);
  return html`<p class="row muted milestone ${tone}">
    ${icon(shape)}<span><strong>${kind}</strong>${summary && ` · ${summary}`}</span>
  </p>`;
}
