import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ArrowRight } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { wantsLargerModel } from '../../state/work/status.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icon.ts';
import { ModelsElement } from './models-element.ts';

/** Under a demo's answer, where the first screen's offer is out of sight: the way to a model. */
@customElement('loupe-demo-hint')
export class LoupeDemoHint extends ModelsElement {
  static override styles = [
    base,
    css`
      p.grow {
        flex-basis: 200px;
      }
    `,
  ];

  override willUpdate(): void {
    const { readiness, roles } = loupe.models;
    const last = loupe.conversation.turns.at(-1);
    const hasNoModel = readiness === 'no-model' && roles.lineup.guardian.engine === 'demo';
    this.toggleAttribute('hidden', !hasNoModel || (!!last && wantsLargerModel(last)));
  }

  override render() {
    const { sets } = this.texts.models;
    return html`
      <div class="row wrap">
        <p class="grow muted">${sets.demoHint}</p>
        <button @click=${() => loupe.layout.show('models')}>
          ${sets.toModels}${icon(ArrowRight)}
        </button>
      </div>
    `;
  }
}
