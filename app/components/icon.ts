import { guard } from 'lit/directives/guard.js';
import { createElement, type IconNode } from 'lucide';

/** Decoration only: the text or the label beside it carries the meaning. */
export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { class: 'icon', 'aria-hidden': 'true' }));
}
