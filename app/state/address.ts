import { VIEWS, type Layout } from './layout.ts';

const addressed = () => VIEWS.find((view) => location.hash === `#${view}`) ?? 'chat';

/** Gives each view an address, so that a reload stays there and "back" leaves it. */
export function followAddress(layout: Layout): void {
  const follow = () => addressed() === layout.view || layout.show(addressed());
  follow();
  addEventListener('popstate', follow);
  layout.subscribe(() => {
    if (addressed() === layout.view) return;
    const hash = layout.view === 'chat' ? '' : `#${layout.view}`;
    history.pushState(null, '', location.pathname + location.search + hash);
  });
}
