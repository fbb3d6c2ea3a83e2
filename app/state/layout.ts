import { Observable } from './observable.ts';

export type Dialog = 'tour' | 'sessions' | 'workpaper' | null;

export const VIEWS = [
  'chat',
  'work',
  'audit',
  'files',
  'memory',
  'models',
  'benchmark',
  'bridge',
] as const;
export type View = (typeof VIEWS)[number];
export type Pane = View | 'watch';

/** What is in front. Chat and Watch stand side by side where both fit. */
export class Layout extends Observable {
  pane: Pane = 'chat';
  dialog: Dialog = null;

  get view(): View {
    return this.pane === 'watch' ? 'chat' : this.pane;
  }

  show(pane: Pane): void {
    this.pane = pane;
    this.changed();
  }

  open(dialog: Dialog): void {
    this.dialog = dialog;
    this.changed();
  }
}
