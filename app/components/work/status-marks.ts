import { css, html, type TemplateResult } from 'lit';
import {
  Circle,
  CircleCheck,
  CircleDot,
  CirclePause,
  CircleSlash,
  CircleX,
  type IconNode,
} from 'lucide';
import type { ShownStatus, TaskStatus } from '../../state/work/status.ts';
import type { Texts } from '../../text/en.ts';
import { icon } from '../icon.ts';

export const TASK_TONES: Record<TaskStatus, string> = {
  running: 'model',
  asking: 'bridge',
  'cut-off': 'bridge',
  waiting: '',
  done: 'agent',
  partial: 'bridge',
  failed: 'bad',
  stopped: '',
};

const STEP_MARKS: Record<ShownStatus, { shape: IconNode; tone: string }> = {
  waiting: { shape: Circle, tone: 'idle' },
  running: { shape: CircleDot, tone: 'model pulse' },
  halted: { shape: CirclePause, tone: 'bridge' },
  passed: { shape: CircleCheck, tone: 'agent' },
  failed: { shape: CircleX, tone: 'bad' },
  skipped: { shape: CircleSlash, tone: 'idle' },
};

export const markStyle = css`
  .mark {
    display: flex;
    color: var(--tone);
    font-size: 17px;
  }
`;

export function statusTag(status: TaskStatus, { work }: Texts): TemplateResult {
  return html`<span class="tag ${TASK_TONES[status]}">${work.statuses[status]}</span>`;
}

export function stepMark(status: ShownStatus, { work }: Texts): TemplateResult {
  const { shape, tone } = STEP_MARKS[status];
  const label = work.stepStatuses[status];
  return html`<span class="mark ${tone}" role="img" aria-label=${label} title=${label}
    >${icon(shape)}</span
  >`;
}
