import { Observable } from '../observable.ts';

/** All that the shell knows of the benchmark: a series has the model, and how far it is. */
export class Measuring extends Observable {
  progress: { at: number; total: number } | null = null;

  set(progress: Measuring['progress']): void {
    this.progress = progress;
    this.changed();
  }
}
