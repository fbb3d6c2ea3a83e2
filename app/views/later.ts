/** The parts of the app that its first screen does without. */
import type { Dialog, Pane } from '../state/layout.ts';
import { loupe } from '../state/loupe.ts';
import { NOT_LOADED } from '../state/notices.ts';

type Part = Pane | NonNullable<Dialog> | 'turn' | 'course' | 'announcer';

const LATER: Partial<Record<Part, () => Promise<unknown>>> = {
  turn: () => import('../components/loupe-turn.ts'),
  course: () => import('../components/loupe-course.ts'),
  announcer: () => import('../components/loupe-announcer.ts'),
  files: () => import('./loupe-files.ts'),
  models: () => import('./loupe-models.ts'),
  memory: () => import('./loupe-memory.ts'),
  work: () => import('./loupe-work.ts'),
  audit: () => import('./loupe-audit.ts'),
  sessions: () => import('../components/sessions/loupe-sessions.ts'),
  workpaper: () => import('../components/sessions/loupe-workpaper.ts'),
  bridge: () => import('./loupe-bridge.ts'),
  benchmark: () => import('./loupe-benchmark.ts'),
};

export async function load(part: Part): Promise<void> {
  await LATER[part]?.().catch(() => loupe.notices.add(NOT_LOADED));
}

/** One at a time, so that the page stays responsive. A part that fails says so once it is opened. */
export async function loadAhead(): Promise<void> {
  for (const loadPart of Object.values(LATER)) await loadPart().catch(() => undefined);
}
