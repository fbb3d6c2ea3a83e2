import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Completion, Draft } from '../../workers/contracts/completion.ts';
import type { PayloadOf, ToolResult } from '../../workers/contracts/events.ts';
import { callIn, spelledOut } from '../state/bridge/wording.ts';
import type { Pass } from '../state/turns.ts';
import { base } from '../styles/base.ts';
import { formatCount, formatDuration } from '../text/format.ts';
import { summaryOf } from '../text/summary.ts';
import { LoupeElement } from './element.ts';
import './loupe-exhibit.ts';
import './loupe-failure.ts';

function step(tone: string, title: string, aside: string, content: unknown): TemplateResult {
  return html`
    <li class="stack ${tone}">
      <p class="row">
        <span class="dot"></span><strong>${title}</strong><span class="muted">${aside}</span>
      </p>
      ${content}
    </li>
  `;
}

function inputLines(input: unknown): string {
  const entries = Object.entries(input ?? {});
  return entries.map(([key, value]) => `\n${key}: ${JSON.stringify(value)}`).join('');
}

/** One pass in Watch: what went to the model, what came back, and what the agent did with it. */
@customElement('loupe-pass')
export class LoupePass extends LoupeElement {
  static override styles = [
    base,
    css`
      header,
      footer {
        padding: 10px 14px;
      }
      header {
        border-bottom: 1px solid var(--line);
      }
      footer {
        justify-content: space-between;
        gap: 2px 16px;
        border-top: 1px solid var(--line);
        font-variant-numeric: tabular-nums;
      }
      footer progress {
        width: 64px;
      }
      ol {
        padding: 12px 14px 0;
      }
      li.stack {
        position: relative;
        gap: 6px;
        padding: 0 0 14px 16px;
        font-size: 14px;
      }
      li:not(:last-child)::before {
        position: absolute;
        inset: 18px auto -2px 3.5px;
        border-left: 1px solid var(--line-strong);
        content: '';
      }
      li > .row {
        margin-left: -16px;
      }
      strong {
        color: var(--tone);
        font-size: 13px;
        font-weight: 600;
      }
      .erased {
        --tone: var(--muted);
      }
      .message {
        display: grid;
        grid-template-columns: 52px minmax(0, 1fr);
        align-items: baseline;
        margin-top: 4px;
      }
      pre b {
        color: var(--tone);
      }
    `,
  ];

  @property({ attribute: false }) pass!: Pass;
  /** Whether to say which model answers, as several do in this task. */
  @property({ type: Boolean }) named = false;
  /** The reply so far, while the model is at work on this pass. */
  @property({ attribute: false }) draft: Draft | null = null;

  get #completion(): Completion | undefined {
    return this.pass.steps.find((entry) => entry.type === 'model.replied')?.completion;
  }

  override render() {
    const { number, isUnasked, asked, model, steps } = this.pass;
    const { watch, memory } = this.texts;
    const timing = this.#completion?.timing;
    return html`
      <section class="card">
        <header class="row wrap">
          <span class="tag" ?hidden=${isUnasked}>${watch.pass(number)}</span>
          <h3 class="grow">
            ${asked ? (watch.decisions[asked.decision] ?? asked.decision) : isUnasked ? watch.unasked : memory.erasedPass}
          </h3>
          ${asked?.training ? html`<span class="tag ${asked.training === 'tuned' ? 'model' : 'bridge'}">${watch.training[asked.training]}</span>` : nothing}
          ${this.named && asked ? html`<span class="tag ${model.degraded ? 'bridge' : 'model'}">${this.texts.message(model.name)} · ${this.texts.models.engines[model.engine]}</span>` : nothing}
          <span class="muted"
            >${timing && formatDuration(timing.promptMs + timing.outputMs, this.language)}</span
          >
        </header>
        <ol>
          ${asked && this.#prompt(asked)} ${this.draft ? this.#drafting(this.draft) : nothing}
          ${steps.map((entry) => this.#step(entry))}
        </ol>
        ${asked && this.#figures(asked)}
      </section>
    `;
  }

  #drafting(draft: Draft) {
    const { fromModel, reading } = this.texts.watch;
    return draft.kind === 'writing'
      ? step('model', fromModel, '', html`<pre>${draft.text}</pre>`)
      : step(
          'model',
          fromModel,
          reading,
          html`<progress aria-label=${reading} value=${draft.share}></progress>`,
        );
  }

  #prompt(asked: PayloadOf<'model.asked'>) {
    const { watch } = this.texts;
    const { trimmed } = asked;
    const messages = this.#completion?.sent ?? asked.messages;
    const whole = messages.map(
      ({ role, content }) => html`
        <div class="message">
          <span class="muted">${watch.roles[role]}</span>
          <pre>${content}</pre>
        </div>
      `,
    );
    const content = html`
      <pre>${messages.at(-1)?.content}</pre>
      ${trimmed > 0 ? html`<p class="muted">${watch.trimmed(trimmed)}</p>` : nothing}
      <details>
        <summary>${watch.wholePrompt(messages.length)}</summary>
        ${whole}
      </details>
    `;
    return step('agent', watch.toModel, '', content);
  }

  #step(entry: Pass['steps'][number]) {
    const { watch } = this.texts;
    switch (entry.type) {
      case 'model.replied': {
        const { text, finish } = entry.completion;
        const strayed = this.pass.steps.some(({ type }) => type === 'reply.rejected');
        const form = this.pass.asked?.constrained && !strayed ? watch.constrained : '';
        return step(
          'model',
          watch.fromModel,
          finish === 'length' ? watch.cutOff : form,
          html`<pre>${text}</pre>`,
        );
      }
      case 'model.failed':
        return step(
          'model',
          watch.fromModel,
          '',
          html`<loupe-failure .failure=${entry.failure}></loupe-failure>`,
        );
      case 'reply.rejected': {
        const told = html`<p class="muted">${watch.toldModel}</p>
          <pre lang="en">${entry.mistake.feedback}</pre>`;
        return step('bad', watch.mistakes[entry.mistake.kind], '', told);
      }
      case 'tool.called': {
        const { name, input } = callIn(entry);
        const title = entry.actor === 'bridge' ? this.texts.bridge.toBridge : watch.tool;
        return step(entry.actor, title, '', html`<pre><b>${name}</b> ${inputLines(input)}</pre>`);
      }
      case 'tool.returned': {
        const call = this.pass.steps.find((other) => other.type === 'tool.called');
        const time = formatDuration(entry.ms, this.language);
        return this.#result(entry.result, time, call?.actor === 'bridge');
      }
      case 'approval.asked': {
        const { kind, target, after } = entry.effect;
        const content = html`<p>${this.texts.work.approval.questions[kind](target)}</p>
          ${kind === 'call' ? html`<pre>${spelledOut(after)}</pre>` : nothing}`;
        return step('bridge', this.texts.audit.kinds[entry.type], '', content);
      }
      case 'approval.answered':
      case 'file.claimed': {
        const summary = summaryOf(entry, undefined, this.texts, this.language);
        const tone = entry.type === 'file.claimed' ? 'agent' : 'bridge';
        return step(tone, this.texts.audit.kinds[entry.type], '', html`<p>${summary}</p>`);
      }
      case 'erased':
        return step('erased', this.texts.memory.erased(entry.steps), '', nothing);
      case 'decision.made':
        return entry.choice.kind === 'conclude'
          ? this.#result({ kind: 'answer', answer: entry.choice.answer }, '')
          : nothing;
    }
  }

  #result(result: ToolResult, time: string, isFromBridge = false) {
    const { watch } = this.texts;
    if (result.kind === 'refused')
      return step(
        'bridge',
        watch.refusedByBridge,
        time,
        html`<p>${this.texts.message(result.reason)}</p>`,
      );
    if (result.kind === 'error')
      return step('bad', watch.toolError, time, html`<p>${this.texts.message(result.message)}</p>`);
    if (result.kind === 'questions')
      return step(
        'agent',
        watch.result,
        time,
        html`<p>${watch.questions(result.questions.length)}</p>`,
      );
    const { text, body } =
      result.kind === 'passages'
        ? { text: watch.found(result.passages.length), body: result }
        : result.kind === 'memories'
          ? { text: this.texts.memory.found(result.entries.length), body: result }
          : result.answer;
    const content = html`<p>${text}</p>
      ${body ? html`<loupe-exhibit .exhibit=${body}></loupe-exhibit>` : nothing}`;
    return isFromBridge
      ? step('bridge', this.texts.bridge.fromBridge, time, content)
      : step('agent', watch.result, time, content);
  }

  #figures({ prompt }: PayloadOf<'model.asked'>) {
    const { watch } = this.texts;
    const window = this.pass.model.contextWindow;
    const usage = this.#completion?.usage;
    const count = (tokens: number) =>
      formatCount(tokens, this.language, (usage ?? prompt).estimated);
    const read = usage?.promptTokens ?? prompt.tokens;
    const used = read + (usage?.completionTokens ?? 0);
    const cached = usage?.cachedTokens ? ` (${count(usage.cachedTokens)} ${watch.cached})` : '';
    const written = usage ? ` · ${count(usage.completionTokens)} ${watch.tokensOut}` : '';
    const size = formatCount(window.tokens, this.language, window.estimated);
    return html`
      <footer class="row wrap muted">
        <span>${count(read)} ${watch.tokensIn}${cached}${written}</span>
        <label class="row model">
          ${watch.context}
          <progress max=${window.tokens} value=${used}></progress>
          ${this.texts.models.progress(`${Math.ceil((used / window.tokens) * 100)} %`, size)}
        </label>
      </footer>
    `;
  }
}
