/** One change may touch thousands of elements, as a new language does in a long chat. */
const MOST_AT_ONCE = 40;

const waiting: (() => void)[] = [];
let started = 0;

function nextBatch(): void {
  // The last first: that is the end of the chat, or what the user has just done.
  const batch = waiting.splice(-MOST_AT_ONCE);
  started = batch.length;
  if (started > 0) setTimeout(nextBatch);
  for (const start of batch) start();
}

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** After the frame, so that what follows does not add to the time of its layout. */
export const nextPaint = () => new Promise(requestAnimationFrame).then(nextTask);

/** Null if an element may render again at once; else it resolves in a later task. */
export function waitToRender(): Promise<void> | null {
  if (started === 0) setTimeout(nextBatch);
  return started++ < MOST_AT_ONCE ? null : new Promise((resolve) => waiting.push(resolve));
}
