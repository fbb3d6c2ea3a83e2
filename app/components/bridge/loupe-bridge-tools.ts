import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { BridgeTool } from '../../../workers/contracts/bridge.ts';
import type { ValueSpec } from '../../../workers/contracts/tool-spec.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { dotted } from '../../text/format.ts';
import { LoupeElement } from '../element.ts';

const kindOf = (spec: ValueSpec) =>
  Array.isArray(spec.enum) ? spec.enum.join(' | ') : [spec.type ?? []].flat().join(' | ');

/** The bridge's tools, each with its standing approval. */
@customElement('loupe-bridge-tools')
export class LoupeBridgeTools extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      li,
      p.card {
        padding: 12px 16px;
        font-size: 14px;
      }
      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 176px;
        gap: 8px 24px;
        align-items: start;
      }
      li > .stack {
        gap: 4px;
      }
      h4 {
        margin: 0;
        font: 600 13.5px/1.55 var(--mono);
        overflow-wrap: anywhere;
      }
      dl {
        display: grid;
        grid-template-columns: fit-content(40%) minmax(0, 1fr);
        gap: 2px 12px;
        align-items: baseline;
        margin: 2px 0 0;
        padding-left: 10px;
        border-left: 2px solid var(--line);
        overflow-wrap: anywhere;
      }
      dt {
        color: var(--ink);
        font: 12.5px/1.55 var(--mono);
      }
      dd {
        margin: 0;
      }
      select.trusted {
        border-color: var(--bridge);
        color: var(--bridge);
        font-weight: 500;
      }
      .fixed {
        padding-top: 1px;
        text-align: right;
      }
      @media (max-width: 560px) {
        li {
          grid-template-columns: minmax(0, 1fr);
        }
        select {
          justify-self: start;
        }
        .fixed {
          text-align: left;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.bridge];

  override render() {
    const { tools: texts } = this.texts.bridge;
    const tools = loupe.bridge.tools ?? [];
    const rows = repeat(
      tools,
      ({ name }) => name,
      (tool) => this.#tool(tool),
    );
    return html`
      <section class="stack">
        <div>
          <h3>${texts.title}</h3>
          <p class="muted" ?hidden=${tools.length === 0}>${texts.lead}</p>
        </div>
        <p class="card" ?hidden=${tools.length > 0}>${texts.none}</p>
        <ul class="card divided" role="list" ?hidden=${tools.length === 0}>
          ${rows}
        </ul>
      </section>
    `;
  }

  #tool(tool: BridgeTool) {
    const { name, description, source, parameters } = tool;
    return html`
      <li>
        <div class="stack">
          <div class="row wrap">
            <h4 translate="no">${name}</h4>
            <span class="tag ${source === 'web' ? 'bridge' : ''}"
              >${this.texts.bridge.tools.sources[source]}</span
            >
          </div>
          ${description ? html`<p>${description}</p>` : nothing} ${this.#arguments(parameters)}
        </div>
        ${this.#approval(tool)}
      </li>
    `;
  }

  #arguments({ properties = {}, required = [] }: ValueSpec) {
    const { tools: texts } = this.texts.bridge;
    const lines = Object.entries(properties).map(([name, spec]) => {
      const facts = [kindOf(spec), !required.includes(name) && texts.optional, spec.description];
      return html`<dt translate="no">${name}</dt>
        <dd>${dotted(...facts)}</dd>`;
    });
    return lines.length > 0
      ? html`<dl class="muted" aria-label=${texts.arguments}>${lines}</dl>`
      : nothing;
  }

  #approval({ name, source }: BridgeTool) {
    const { tools: texts } = this.texts.bridge;
    const { bridge } = loupe;
    if (!bridge.mayTrust(name)) {
      const rule = source === 'web' ? texts.eachAddress : texts.asCommand;
      return html`<p class="muted fixed">${rule}</p>`;
    }
    const isTrusted = bridge.isTrusted(name);
    const choose = ({ target }: Event) =>
      bridge.trust(name, (target as HTMLSelectElement).value === 'always');
    return html`
      <select
        class=${isTrusted ? 'trusted' : ''}
        aria-label=${texts.approvalOf(name)}
        .value=${live(isTrusted ? 'always' : 'ask')}
        @change=${choose}
      >
        <option value="ask">${texts.ask}</option>
        <option value="always">${texts.always}</option>
      </select>
    `;
  }
}
