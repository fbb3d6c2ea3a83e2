import { html, type TemplateResult } from 'lit';
import { ShieldQuestion } from 'lucide';
import type { Entry } from '../../../workers/contracts/events.ts';
import { approvalsIn } from '../../state/work/status.ts';
import type { Texts } from '../../text/en.ts';
import { icon } from '../icon.ts';

/** What the user was asked, and what they said. */
export function approvalLines(events: readonly Entry[], { work }: Texts): TemplateResult[] {
  const { questions, allowed, declined } = work.approval;
  return approvalsIn(events).map(
    ({ effect, granted }) =>
      html`<p class="row note muted">
        ${icon(ShieldQuestion)}
        <span>${questions[effect.kind](effect.target)} <b>${granted ? allowed : declined}</b></span>
      </p>`,
  );
}
