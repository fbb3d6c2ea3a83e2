import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Brain, ShieldCheck, Wrench, type IconNode } from 'lucide';
import type { Actor } from '../../workers/contracts/events.ts';
import type { Status } from '../state/bridge/bridge.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';

export const ACTOR_ICONS: Record<Actor, IconNode> = {
  model: Brain,
  agent: Wrench,
  bridge: ShieldCheck,
};

/** Who is acting right now: the model, the agent or the bridge. */
@customElement('loupe-diagram')
export class LoupeDiagram extends LoupeElement {
  static override styles = [
    base,
    css`
      figure {
        display: grid;
        grid-template-columns: 1fr minmax(10px, 0.25fr) 1fr minmax(10px, 0.25fr) 1fr;
        align-items: center;
      }
      .node {
        justify-content: center;
        height: 100%;
        padding: 8px;
        line-height: 1.25;
      }

      @media (prefers-reduced-motion: no-preference) {
        .node {
          transition:
            background 0.15s,
            border-color 0.15s;
        }
      }
      .node .icon {
        color: var(--tone);
        font-size: 18px;
      }
      .node strong {
        font-size: 14px;
        font-weight: 600;
      }
      .node p {
        font-size: 12px;
        overflow-wrap: normal;
      }
      .node.active {
        border-color: var(--tone);
        background: color-mix(in srgb, var(--tone) 13%, var(--card));
        box-shadow: 0 0 0 3px color-mix(in srgb, var(--tone) 20%, transparent);
      }
      .node.absent {
        border: 1px dashed var(--line-strong);
        background: none;
        box-shadow: none;
        --tone: var(--muted);
      }
      .wire {
        border-top: 2px solid var(--line-strong);
      }
      .wire.absent {
        border-top-style: dotted;
      }
      .wire.active {
        border-color: var(--tone);
      }
      @media (max-width: 480px) {
        .node {
          flex-direction: column;
          gap: 2px;
          text-align: center;
        }
      }
    `,
  ];

  @property({ attribute: false }) acting: Actor | null = null;
  @property() bridge: Status['kind'] | 'simulated' = 'unpaired';

  override render() {
    const { watch, turn, bridge } = this.texts;
    const hasBridge = this.bridge === 'connected' || this.bridge === 'simulated';
    const bridgeNote = bridge.inDiagram[this.bridge];
    const doing = this.acting ? turn.acting[this.acting] : watch.idle;
    const state = (actor: Actor) => {
      if (actor === 'bridge' && !hasBridge) return 'absent';
      return actor === this.acting ? 'active' : '';
    };
    const node = (actor: Actor) => {
      const { name, role } = watch.actors[actor];
      return html`
        <div class="node card row ${actor} ${state(actor)}">
          ${icon(ACTOR_ICONS[actor])}
          <div>
            <strong>${name}</strong>
            <p class="muted">${actor === 'bridge' ? bridgeNote : role}</p>
          </div>
        </div>
      `;
    };
    const wire = (actor: Actor) => html`<div class="wire ${actor} ${state(actor)}"></div>`;
    return html`
      <figure role="img" aria-label="${doing} ${watch.actors.bridge.name}: ${bridgeNote}">
        ${node('model')}${wire('model')}${node('agent')}${wire('bridge')}${node('bridge')}
      </figure>
    `;
  }
}
