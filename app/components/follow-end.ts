import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Within this distance of the end, the reader counts as following along. */
const NEAR_PX = 80;

const topOf = (element: Element) => element.getBoundingClientRect().top;

/** Keeps a scrolling list at its end as it grows, unless the reader scrolled up or opened a part. */
export class FollowEnd implements ReactiveController {
  #isFollowing = true;
  #isDueAtTop = false;
  #lastTop = 0;
  #scroller: Element | null = null;
  #held: { element: Element; top: number } | null = null;
  readonly #observer = new ResizeObserver(() => {
    const [scroller, held] = [this.#scroller, this.#held];
    if (!scroller?.clientHeight) return;
    if (held) scroller.scrollBy({ top: topOf(held.element) - held.top });
    else if (this.#isFollowing) scroller.scrollTo({ top: scroller.scrollHeight });
    else if (this.#isDueAtTop) scroller.scrollTo({ top: 0 });
    this.#held = null;
    this.#isDueAtTop = false;
  });

  constructor(private readonly host: ReactiveControllerHost & { renderRoot: ParentNode }) {
    host.addController(this);
  }

  set isFollowing(isFollowing: boolean) {
    this.#isFollowing = isFollowing;
    // A hidden list cannot be scrolled, and comes back where it was.
    this.#isDueAtTop = !isFollowing && this.#scroller?.clientHeight === 0;
    if (!isFollowing) this.#scroller?.scrollTo({ top: 0 });
  }

  /** Stops following, and stays where it is. */
  stay(): void {
    this.#isFollowing = false;
  }

  /** Keeps it in place as the list grows above it. Browsers do not, at the very top of a list. */
  hold(element: Element): void {
    if (this.#isFollowing || !this.#scroller?.clientHeight) return;
    this.#held = { element, top: topOf(element) };
  }

  hostUpdated(): void {
    if (this.#scroller) return;
    const scroller = this.host.renderRoot.querySelector('.scroller');
    if (!scroller?.firstElementChild) return;
    this.#scroller = scroller;
    this.#observer.observe(scroller);
    this.#observer.observe(scroller.firstElementChild);
    scroller.addEventListener('scroll', () => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      if (scrollHeight - scrollTop - clientHeight < NEAR_PX)
        this.#isFollowing ||= scrollTop > this.#lastTop;
      else if (scrollTop < this.#lastTop) this.#isFollowing = false;
      this.#lastTop = scrollTop;
    });
    scroller.addEventListener('click', (event) => {
      const isOpening = event.composedPath().some((node) => (node as Node).nodeName === 'SUMMARY');
      if (isOpening) this.#isFollowing = false;
    });
  }
}
