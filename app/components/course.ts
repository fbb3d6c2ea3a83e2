import { html } from 'lit';
import type { Language } from '../../workers/contracts/answer.ts';
import type { Draft } from '../../workers/contracts/completion.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { copiedIn, courseOf, type Turn } from '../state/turns.ts';
import type { Texts } from '../text/en.ts';
import { summaryOf } from '../text/summary.ts';
import { erasedLine, erasedStyle } from './erased-line.ts';
import './loupe-pass.ts';
import { milestoneLine, milestoneStyle } from './work/milestone-line.ts';

export const courseStyles = [erasedStyle, milestoneStyle];

/** A task's passes, and what happened between them. `draft` is the last pass's reply so far. */
export function courseParts(turn: Turn, texts: Texts, language: Language, draft: Draft | null) {
  const course = courseOf(turn);
  const passes = course.filter((part) => part.type === 'pass');
  const isNamed = passes.some(({ model }) => model !== turn.start.model);
  let plan = payloadsOf(copiedIn(turn), 'plan.made').at(-1)?.plan;
  return course.map((part) => {
    if (part.type === 'erased') return erasedLine(texts.memory.erased(part.steps));
    if (part.type === 'plan.made') plan = part.plan;
    if (part.type !== 'pass')
      return milestoneLine(
        part,
        texts.audit.kinds[part.type],
        summaryOf(part, plan, texts, language),
      );
    return html`
      <loupe-pass
        .pass=${part}
        ?named=${isNamed}
        .draft=${part === passes.at(-1) ? draft : null}
      ></loupe-pass>
    `;
  });
}
