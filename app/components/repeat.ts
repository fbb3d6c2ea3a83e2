import type { ChildPart } from 'lit';
import { getCommittedValue } from 'lit/directive-helpers.js';
import { Directive, directive } from 'lit/directive.js';
import { repeat as litRepeat, type ItemTemplate, type KeyFn } from 'lit/directives/repeat.js';

/** Removes the end marks of the items that the last rendering dropped. */
class Sweeping extends Directive {
  #ends: (Node | null)[] = [];

  render(list: unknown): unknown {
    return list;
  }

  override update(part: ChildPart, [list]: [unknown]): unknown {
    const items = getCommittedValue(part);
    const ends = new Set(
      Array.isArray(items) ? items.map(({ endNode }: ChildPart) => endNode) : [],
    );
    for (const end of this.#ends) if (!ends.has(end)) end?.parentNode?.removeChild(end);
    this.#ends = [...ends];
    return list;
  }
}

const sweeping = directive(Sweeping);

/** For a list that lives as long as the tab. Lit's own leaves a comment behind for each item that goes. */
export function repeat<T>(items: Iterable<T>, keyOf: KeyFn<T>, template: ItemTemplate<T>): unknown {
  return sweeping(litRepeat(items, keyOf, template));
}
