import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check, X } from 'lucide';
import { TRIAL_TASKS } from '../../../workers/contracts/agent-api.ts';
import { loupe } from '../../state/loupe.ts';
import type { TestReport } from '../../state/models/model-tests.ts';
import { base } from '../../styles/base.ts';
import { dotted, formatDuration, formatRate } from '../../text/format.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { ModelsElement, panels } from './models-element.ts';

/** How a model's test on this device is going, or went. */
@customElement('loupe-test-report')
export class LoupeTestReport extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      ul.stack {
        gap: 2px;
      }
    `,
  ];

  @property() model = '';

  override willUpdate(): void {
    this.toggleAttribute('hidden', !loupe.models.tests.reportFor(this.model));
  }

  override render() {
    const { tests } = loupe.models;
    const report = tests.reportFor(this.model);
    if (!report) return nothing;
    if (tests.running?.id === this.model) return this.#progress(report);
    if (report.failure) return html`<loupe-failure .failure=${report.failure}></loupe-failure>`;
    const { test, machine, progress } = this.texts.models;
    const { checks, tasks, speed } = report;
    const { message } = this.texts;
    const problems = checks.filter(({ problem }) => problem !== null);
    const summary = test.summary(
      progress(`${checks.length - problems.length}`, `${checks.length}`),
      progress(`${tasks.filter(({ passed }) => passed).length}`, `${tasks.length}`),
    );
    const rate = (tokens: number) => formatRate(tokens, this.language);
    return html`
      <details>
        <summary>${summary}</summary>
        <ul class="stack">
          ${problems.map(({ name, problem }) => this.#line(false, `${message(name)}: ${message(problem ?? '')}`, ''))}
          ${tasks.map(({ task, passed, ms }) => this.#line(passed, task, formatDuration(ms, this.language)))}
          ${speed ? html`<li class="muted">${machine.speed}: ${machine.speeds(rate(speed.prompt), rate(speed.output))}</li>` : nothing}
        </ul>
      </details>
    `;
  }

  #line(passed: boolean, text: string, aside: string) {
    const { test } = this.texts.models;
    return html`
      <li class="row note ${passed ? 'agent' : 'bad'}">
        ${icon(passed ? Check : X)}<span class="grow">${text}</span>
        <span class="muted">${dotted(passed ? test.passed : test.failed, aside)}</span>
      </li>
    `;
  }

  #progress({ checks, tasks }: TestReport) {
    const { test } = this.texts.models;
    const { tests, library } = loupe.models;
    const step = checks.length === 0 ? 0 : Math.min(tasks.length + 1, TRIAL_TASKS);
    const label = step === 0 ? test.checking : test.asking(step, TRIAL_TASKS);
    return html`
      <div class="row muted">
        <span class="grow" role="status"
          >${label} ${library.capabilities?.engine === 'cpu' ? test.slow : ''}</span
        >
        <button class="quiet" @click=${() => tests.running?.stop.abort()}>
          ${this.texts.composer.stop}
        </button>
      </div>
      <progress aria-label=${label} max=${TRIAL_TASKS + 1} value=${step}></progress>
    `;
  }
}
