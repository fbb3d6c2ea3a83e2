const LONGEST_STRETCH_MS = 500;

/** For long loops to await: the page ends a worker that leaves its pings unanswered. */
export function pacer(): () => Promise<void> {
  let rested = performance.now();
  return async () => {
    if (performance.now() - rested < LONGEST_STRETCH_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  };
}
