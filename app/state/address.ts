import type { Layout } from './layout.ts';

const MODELS = '#models';

/** Gives the Models view an address, so that a reload stays there and "back" leaves it. */
export function followAddress(layout: Layout): void {
  const isInStep = () => (location.hash === MODELS) === (layout.pane === 'models');
  const follow = () => isInStep() || layout.show(location.hash === MODELS ? 'models' : 'chat');
  follow();
  addEventListener('popstate', follow);
  layout.subscribe(() => {
    const hash = layout.pane === 'models' ? MODELS : '';
    if (!isInStep()) history.pushState(null, '', location.pathname + location.search + hash);
  });
}
