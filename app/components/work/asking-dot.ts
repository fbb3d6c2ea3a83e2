import { html, nothing } from 'lit';
import { loupe } from '../../state/loupe.ts';
import type { Texts } from '../../text/en.ts';

/** On the chat's tab, while a task waits for an approval that is out of sight. */
export function askingDot({ work }: Texts): unknown {
  const { conversation, layout } = loupe;
  const { running } = conversation;
  const isAsking = running && conversation.statusOf(running) === 'asking';
  if (!isAsking || layout.pane === 'chat') return nothing;
  return html`<span class="dot bridge pulse" role="img" aria-label=${work.statuses.asking}></span>`;
}
