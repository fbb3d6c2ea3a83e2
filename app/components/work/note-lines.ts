import { html, type TemplateResult } from 'lit';
import { RotateCcw, ShieldQuestion } from 'lucide';
import { payloadsOf, type Entry } from '../../../workers/contracts/events.ts';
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

/** The replies that were not acted on. */
export function slipLines(events: readonly Entry[], { turn, watch }: Texts): TemplateResult[] {
  return payloadsOf(events, 'reply.rejected').map(
    ({ pass, mistake }) =>
      html`<p class="row note muted">
        ${icon(RotateCcw)}${turn.corrected(watch.pass(pass), watch.mistakes[mistake.kind])}
      </p>`,
  );
}
