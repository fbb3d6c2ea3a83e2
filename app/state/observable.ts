/** State that says when it changed. Views subscribe; tests need no DOM. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Returns the way to unsubscribe. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const unsubscribe = this.subscribe(() => {
        unsubscribe();
        resolve();
      });
    });
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
