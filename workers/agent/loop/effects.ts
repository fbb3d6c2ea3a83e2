/** What a call does outside the log. Each effect is logged first, so a call that runs again has none twice. */
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import { attempt } from '../../contracts/failure.ts';
import type { Effect } from '../../contracts/plan.ts';
import { workOf } from '../../contracts/work.ts';
import { fileMentions } from '../context/file-names.ts';
import type { Kept } from '../tools/tool.ts';
import { previewOf } from '../workspace/preview.ts';
import { writtenIn } from './progress.ts';
import type { Task } from './task.ts';

/** The events from the last one of that type on. */
export const since = (events: readonly Entry[], ...types: Entry['payload']['type'][]) =>
  events.slice(
    Math.max(
      events.findLastIndex(({ payload }) => types.includes(payload.type)),
      0,
    ),
  );

/** An answer holds until the next call or the end of a step. */
export async function approve(task: Task, effect: Effect): Promise<boolean> {
  let asked: Effect | undefined;
  for (const { payload } of since(task.events, 'tool.called', 'step.ended')) {
    if (payload.type === 'approval.asked') asked = payload.effect;
    const isSame = asked?.kind === effect.kind && asked.target === effect.target;
    if (payload.type === 'approval.answered' && isSame) return payload.granted;
  }
  await task.record({ type: 'approval.asked', effect });
  const granted = await task.consent(effect);
  await task.record({ type: 'approval.answered', granted });
  return granted;
}

/** Whether the last call got no further than its question to the user. */
export function awaitsApproval(events: readonly Entry[]): boolean {
  const types = since(events, 'tool.called').map(({ payload }) => payload.type);
  return types.includes('approval.asked') && !types.includes('approval.answered');
}

/** A name that Loupe or a skill came up with is no reason to ask. */
function isNamedByUser(events: readonly Entry[], name: string): boolean {
  const work = workOf(events);
  const words = [
    ...payloadsOf(events, 'task.started').map(({ text }) => text),
    ...payloadsOf(events, 'user.steered').map(({ text }) => text),
    ...(work?.by === 'user' ? work.plan.subtasks.map(({ text }) => text) : []),
  ];
  return fileMentions(words.join('\n'), [name]).named.length > 0;
}

async function claim(task: Task, requested: string, bytes: Uint8Array, revises: boolean) {
  const { workspace } = task;
  const old = (await workspace.list()).find(({ name }) => name === requested);
  // A task may add to what it has just written itself.
  const isOwn =
    revises &&
    writtenIn(task.events).some(({ file, sha256 }) => file === requested && sha256 === old?.sha256);
  const overwrites =
    old !== undefined &&
    old.origin !== 'sample' &&
    (revises || isNamedByUser(task.events, requested)) &&
    (isOwn ||
      (await approve(task, {
        kind: 'overwrite',
        target: requested,
        before: previewOf(await attempt(() => workspace.contents(requested))),
        after: previewOf(await attempt(() => workspace.preview(requested, bytes))),
      })));
  const file = overwrites ? requested : await workspace.freeName(requested);
  await task.record({
    type: 'file.claimed',
    file,
    requested,
    replaces: overwrites ? old.sha256 : null,
  });
  return file;
}

/** Without the user's consent to overwrite, a file whose name is taken gets a numbered one. */
export async function keepFile(
  task: Task,
  requested: string,
  bytes: Uint8Array,
  caption?: string,
  revises = false,
): Promise<Kept> {
  const claimed = payloadsOf(since(task.events, 'tool.called'), 'file.claimed').findLast(
    (it) => it.requested === requested,
  );
  const present = claimed && (await task.workspace.list()).find((it) => it.name === claimed.file);
  const isUnchanged = (present?.sha256 ?? null) === claimed?.replaces;
  if (present?.origin === 'agent' && !isUnchanged)
    return { name: present.name, sha256: present.sha256 };
  const name = claimed && isUnchanged ? claimed.file : await claim(task, requested, bytes, revises);
  return { name, sha256: await task.workspace.save(name, bytes, caption) };
}
