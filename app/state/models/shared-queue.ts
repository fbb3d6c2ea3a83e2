/** The download queue's ties to the browser: its storage, the other tabs and the screen. */
import { createStore, get, update } from 'idb-keyval';
import type { QueueNeeds, QueueNews, Wish } from './downloads.ts';

const NAME = 'loupe/downloads';
const KEY = 'queue';

/** A browser drops the lock whenever the page is hidden, so it is asked for again. */
async function awake(work: () => Promise<void>): Promise<void> {
  const locks: Promise<WakeLockSentinel | null>[] = [];
  const ask = () => {
    const isPossible = 'wakeLock' in navigator && !document.hidden;
    if (isPossible) locks.push(navigator.wakeLock.request('screen').catch(() => null));
  };
  ask();
  document.addEventListener('visibilitychange', ask);
  try {
    await work();
  } finally {
    document.removeEventListener('visibilitychange', ask);
    for (const lock of locks) void lock.then((held) => held?.release());
  }
}

export function sharedQueue(
  hear: (news: QueueNews) => void,
): Pick<QueueNeeds, 'read' | 'change' | 'tell' | 'alone'> {
  // Not localStorage, which a killed browser may not have written yet.
  const store = createStore(NAME, KEY);
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }: MessageEvent<QueueNews>) => hear(data);
  return {
    read: async () => (await get<Wish[]>(KEY, store)) ?? [],
    change: (edit) => update<Wish[]>(KEY, (wishes) => edit(wishes ?? []), store),
    tell: (news) => channel.postMessage(news),
    alone: async (work) => await navigator.locks.request(NAME, () => awake(work)),
  };
}
