import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowUp } from 'lucide';
import type { Draft } from '../../workers/contracts/completion.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { copiedIn, courseOf, type Turn } from '../state/turns.ts';
import { base } from '../styles/base.ts';
import { summaryOf } from '../text/summary.ts';
import { LoupeElement } from './element.ts';
import { erasedLine, erasedStyle } from './erased-line.ts';
import { icon } from './icon.ts';
import './loupe-pass.ts';
import { Portions } from './portions.ts';
import { repeat } from './repeat.ts';
import { milestoneLine, milestoneStyle } from './work/milestone-line.ts';

/** Enough for a plan. A row-by-row job has up to a thousand passes. */
const PARTS_AT_A_TIME = 60;

type Course = ReturnType<typeof courseOf>;

/** A task's passes, and what happened between them. Of a long task, the last ones. */
@customElement('loupe-course')
export class LoupeCourse extends LoupeElement {
  static override styles = [
    base,
    erasedStyle,
    milestoneStyle,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: inherit;
      }
      .earlier {
        justify-self: center;
      }
    `,
  ];

  protected override readonly isLarge = true;

  @property({ attribute: false }) turn!: Turn;
  /** The last pass's reply so far. */
  @property({ attribute: false }) draft: Draft | null = null;
  @state() private most = PARTS_AT_A_TIME;
  readonly #portions = new Portions(this, 4);
  #course: Course = [];

  /** A pass that has not changed stays the same object, so that it does not render again. */
  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('turn')) return;
    const before = this.#course;
    this.#course = courseOf(this.turn).map((part, at) => {
      const old = before[at];
      const isSame =
        part.type === 'pass' &&
        old?.type === 'pass' &&
        old.asked === part.asked &&
        old.steps.length === part.steps.length &&
        old.steps.every((step, index) => step === part.steps[index]);
      return isSame ? old : part;
    });
  }

  override render() {
    const hidden = Math.max(this.#course.length - this.most, 0);
    const earlier = html`<button class="earlier" @click=${() => (this.most += PARTS_AT_A_TIME)}>
      ${icon(ArrowUp)}${this.texts.watch.earlier}
    </button>`;
    return html`${hidden > 0 ? earlier : nothing}${this.#partsFrom(hidden)}`;
  }

  #partsFrom(first: number) {
    const { turn, texts, language } = this;
    const course = this.#course;
    const passes = course.filter((part) => part.type === 'pass');
    const isNamed = passes.some(({ model }) => model !== turn.start.model);
    let plan =
      course.slice(0, first).findLast((part) => part.type === 'plan.made')?.plan ??
      payloadsOf(copiedIn(turn), 'plan.made').at(-1)?.plan;
    const lines = course.slice(first).map((part) => {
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
          .draft=${part === passes.at(-1) ? this.draft : null}
        ></loupe-pass>
      `;
    });
    return repeat(
      this.#portions.fromEnd(
        lines.map((line, at) => ({ line, key: first + at })),
        ({ key }) => key,
      ),
      ({ key }) => key,
      ({ line }) => line,
    );
  }
}
