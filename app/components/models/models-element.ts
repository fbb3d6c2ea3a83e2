import { css, html, type TemplateResult } from 'lit';
import type { ModelListing } from '../../../workers/contracts/library.ts';
import { loupe } from '../../state/loupe.ts';
import { formatBytes } from '../../text/format.ts';
import { LoupeElement } from '../element.ts';

export const ROLE_TONES = { guardian: 'agent', planner: 'model' };

export const panels = css`
  .panel {
    padding: 14px 16px;
  }
  .divided > li {
    padding: 12px 16px;
  }
  .divided > li + li {
    border-top: 1px solid var(--line);
  }
  strong {
    font-weight: 600;
  }
  a {
    display: inline-block;
    color: inherit;
    text-underline-offset: 2px;
  }
  .toned {
    color: var(--tone);
  }
  .note {
    align-items: start;
    font-size: 13.5px;
  }
  .note > .icon {
    margin-top: 2px;
    color: var(--tone, var(--muted));
  }
`;

/** An element that shows something about models. */
export class ModelsElement extends LoupeElement {
  protected override readonly follows = loupe.models.parts;

  protected size(bytes: number): string {
    return formatBytes(bytes, this.language);
  }

  protected buildOf({ layout, weights }: ModelListing): string {
    return `${{ gguf: 'GGUF', mlc: 'WebLLM', pack: '' }[layout]} ${weights}`.trim();
  }

  protected licenceOf({ licence }: ModelListing): (TemplateResult | string)[] {
    if (!licence) return [];
    const link = html`<a href=${licence.url} target="_blank" rel="noreferrer">${licence.name}</a>`;
    return licence.credit ? [link, licence.credit] : [link];
  }

  /** What a user decides by, in one line. */
  protected factsOf(model: ModelListing): TemplateResult {
    const { list } = this.texts.models;
    const { install, source, obstacle } = model;
    const hasGpu = loupe.models.library.capabilities?.engine === 'gpu';
    const isModel = model.layout !== 'pack';
    const facts = [
      this.buildOf(model),
      install.kind === 'absent'
        ? `${source === 'hub' ? '≈ ' : ''}${this.size(model.downloadBytes)}`
        : this.size(install.bytes),
      install.kind === 'absent' && source === 'beside' && list.beside,
      isModel &&
        (model.engine === 'gpu' ? list.vram(this.size(model.vramBytes)) : hasGpu && list.onCpu),
      ...this.licenceOf(model),
      model.isTuned && list.tuned,
      isModel && (model.measured ? list.measured : list.notMeasured),
      install.kind !== 'absent' && source && list.revision(install.revision.slice(0, 7)),
      obstacle && html`<span class="toned bridge">${list.obstacles[obstacle]}</span>`,
    ].filter(Boolean);
    return html`<p class="muted">
      ${facts.map((fact, at) => html`${at > 0 ? ' · ' : ''}${fact}`)}
    </p>`;
  }

  protected engineReason(): string {
    const { machine } = this.texts.models;
    const found = loupe.models.library.capabilities;
    if (!found) return machine.checking;
    return found.engine === 'gpu' && !loupe.preferences.chosen.prefersCpu
      ? machine[found.f16 ? 'runsOnGpu' : 'lacksF16'](found.adapter || 'WebGPU')
      : machine.runsOnCpu(found.threads, machine.verdicts[found.gpu]);
  }
}
