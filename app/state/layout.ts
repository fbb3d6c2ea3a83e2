import { Observable } from './observable.ts';

export type Dialog = 'tour' | null;
export type Pane = 'chat' | 'watch' | 'models';

/** What is in front. Chat and Watch stand side by side where both fit. */
export class Layout extends Observable {
  pane: Pane = 'chat';
  dialog: Dialog = null;

  show(pane: Pane): void {
    this.pane = pane;
    this.changed();
  }

  open(dialog: Dialog): void {
    this.dialog = dialog;
    this.changed();
  }
}
