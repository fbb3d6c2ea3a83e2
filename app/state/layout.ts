import { Observable } from './observable.ts';

export type Dialog = 'models' | 'tour' | null;

/** What is in front. `pane` matters only where chat and Watch do not fit side by side. */
export class Layout extends Observable {
  pane: 'chat' | 'watch' = 'chat';
  dialog: Dialog = null;

  show(pane: Layout['pane']): void {
    this.pane = pane;
    this.changed();
  }

  open(dialog: Dialog): void {
    this.dialog = dialog;
    this.changed();
  }
}
