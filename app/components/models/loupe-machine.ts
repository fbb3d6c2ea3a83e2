import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ShieldAlert, ShieldCheck } from 'lucide';
import type { Capabilities } from '../../../workers/contracts/inference-api.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { formatRate } from '../../text/format.ts';
import { icon } from '../icon.ts';
import { ModelsElement, panels } from './models-element.ts';

/** What the device has, how fast it has been, and how much of its storage Loupe takes. */
@customElement('loupe-machine')
export class LoupeMachine extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 4px 16px;
        margin: 0;
        font-size: 13px;
      }
      dd {
        margin: 0;
        text-align: right;
      }
    `,
  ];

  override render() {
    const { machine } = this.texts.models;
    const { library, roles, isBusy } = loupe.models;
    const { capabilities } = library;
    const { prefersCpu } = loupe.preferences.chosen;
    return html`
      <ul class="card divided">
        <li class="stack">
          <div>
            <h2>${machine.title}</h2>
            <p class="muted">${this.engineReason()}</p>
          </div>
          <dl>
            ${
              capabilities &&
              this.#facts(capabilities).map(
                ([name, value]) =>
                  html`<dt class="muted">${name}</dt>
                    <dd>${value}</dd>`,
              )
            }
          </dl>
          <label class="row note" ?hidden=${capabilities?.engine !== 'gpu'}>
            <input
              type="checkbox"
              ?disabled=${isBusy}
              .checked=${prefersCpu}
              @change=${() => roles.change({ prefersCpu: !prefersCpu })}
            />
            ${machine.preferCpu}
          </label>
        </li>
        ${this.#storage()}
      </ul>
    `;
  }

  #facts({ adapter, limits, f16, threads, cores, memoryBytes }: Capabilities): string[][] {
    const { machine, progress } = this.texts.models;
    const { guardian } = loupe.models.roles.seats;
    const speed = guardian.kind === 'ready' ? guardian.speed : null;
    const rate = (tokens: number) => formatRate(tokens, this.language);
    const ofGpu = limits && [
      [machine.f16, f16 ? machine.yes : machine.no],
      [machine.limits.bufferBytes, this.size(limits.bufferBytes)],
      [machine.limits.bindingBytes, this.size(limits.bindingBytes)],
      [machine.limits.storageBuffers, `${limits.storageBuffers}`],
      [machine.limits.workgroupBytes, `${limits.workgroupBytes / 1024} KiB`],
    ];
    return [
      [machine.adapter, limits ? adapter || 'WebGPU' : machine.none],
      ...(ofGpu ?? []),
      [machine.threads, progress(`${threads}`, `${cores}`)],
      ...(memoryBytes ? [[machine.memory, machine.atLeast(this.size(memoryBytes))]] : []),
      [
        machine.speed,
        speed ? machine.speeds(rate(speed.prompt), rate(speed.output)) : machine.noSpeed,
      ],
    ];
  }

  #storage() {
    const { storage: texts } = this.texts.models;
    const { library } = loupe.models;
    if (!library.storage) return nothing;
    const { usedBytes, freeBytes, isPersistent } = library.storage;
    const label = texts.use(this.size(usedBytes), this.size(freeBytes));
    return html`
      <li class="stack">
        <div>
          <h2>${texts.title}</h2>
          <p class="muted">${label}</p>
        </div>
        <progress aria-label=${label} max=${usedBytes + freeBytes} value=${usedBytes}></progress>
        <p class="row note ${isPersistent ? 'agent' : 'bridge'}">
          ${icon(isPersistent ? ShieldCheck : ShieldAlert)}${isPersistent ? texts.persistent : texts.evictable}
        </p>
        <div ?hidden=${isPersistent}>
          <button @click=${() => library.persist()}>${texts.protect}</button>
        </div>
      </li>
    `;
  }
}
