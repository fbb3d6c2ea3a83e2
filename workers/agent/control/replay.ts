/** Runs a finished task again with no model: the recorded replies, the real tools, and copies of the files. */
import type { Completion, ModelInfo } from '../../contracts/completion.ts';
import type { Replay } from '../../contracts/control-api.ts';
import { payloadsOf, type Entry, type ToolResult } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import { workOf } from '../../contracts/work.ts';
import { canonicalOf } from '../aams/canonical.ts';
import { recordedBridge } from '../bridge/recorded-bridge.ts';
import { LIMITS } from '../loop/limits.ts';
import { runTask } from '../loop/run-task.ts';
import type { Task } from '../loop/task.ts';
import { clip } from '../text/words.ts';
import { versionsOf, type FileStore } from '../workspace/file-store.ts';
import { MemoryStore } from '../workspace/memory-store.ts';
import { completionOf, standingIn } from './recorded.ts';

/** The files as they were before the task wrote any, as far as that is known. */
export async function filesBefore(store: FileStore, events: readonly Entry[]): Promise<FileStore> {
  const names = payloadsOf(events, 'task.started')[0]?.files ?? [];
  const claims = payloadsOf(events, 'file.claimed');
  const copy = new MemoryStore(store);
  for (const file of await store.list()) {
    const claim = claims.find((it) => it.file === file.name);
    const version = claim ? versionsOf(file).find((it) => it.sha256 === claim.replaces) : file;
    if (version && names.includes(file.name))
      await copy.change(file.name, () => ({ ...version, name: file.name }));
  }
  return copy;
}

/** Of a plan: the attempts at its final steps. */
const partOf = (events: readonly Entry[]): readonly Entry[] =>
  workOf(events)?.steps.flatMap(({ attempts }) => attempts.flatMap((it) => it.events)) ?? events;

/** The replies that were acted on, each with the model that gave it. */
function repliesIn(all: readonly Entry[], part: readonly Entry[]) {
  const replies = new Map<Entry, { model: ModelInfo; completion: Completion }>();
  let model: ModelInfo | undefined;
  for (const [at, event] of all.entries()) {
    const { payload } = event;
    if ('model' in payload) model = payload.model;
    const isRead = all[at + 1]?.payload.type !== 'task.resumed';
    if (payload.type === 'model.replied' && model && isRead)
      replies.set(event, { model, ...payload });
  }
  return part.flatMap((event) => replies.get(event) ?? []);
}

/** A file's bytes hold the time of day, and a new entry has a new id. */
function gist(result: ToolResult): unknown {
  if (!('answer' in result)) return result;
  const { text, value, body } = result.answer;
  return {
    text: result.kind === 'answer' && body?.kind !== 'memories' ? text : '',
    value,
    body: body?.kind === 'memories' ? null : body,
  };
}

function differencesOf(recorded: readonly Entry[], replayed: readonly Entry[]): string[] {
  const [then, now] = [recorded, replayed].map((events) =>
    payloadsOf(partOf(events), 'tool.returned').filter(({ tool }) => tool !== 'remember'),
  );
  const lines = (then ?? []).flatMap(({ tool, result, pass }, at) => {
    const again = now?.[at]?.result;
    if (again && canonicalOf(gist(again)) === canonicalOf(gist(result))) return [];
    const [was, is] = [result, again].map((it) =>
      it && 'answer' in it ? clip(it.answer.text, 60) : '',
    );
    if (!again) return `Pass ${pass}: the call to ${tool} was not reached.`;
    return `Pass ${pass}: ${tool} gave ${was === is || !is ? 'another result' : `“${is}”, and had given “${was}”`}.`;
  });
  const [before, after] = [recorded, replayed].map(
    (events) => payloadsOf(events, 'task.ended')[0]?.outcome,
  );
  if (before?.status === after?.status || !after) return lines;
  const why = after.status === 'done' ? '' : ` ${after.failure.message}`;
  return [...lines, `The task ended as ${after.status}, and had ended as ${before?.status}.${why}`];
}

export type Stage = Pick<
  Task,
  'workspace' | 'memory' | 'earlier' | 'corrections' | 'runProgram' | 'probePage' | 'signal'
>;

export async function replay(recorded: readonly Entry[], stage: Stage): Promise<Replay> {
  const [start] = payloadsOf(recorded, 'task.started');
  if (
    !start ||
    payloadsOf(recorded, 'task.ended').length === 0 ||
    payloadsOf(recorded, 'erased').length > 0
  )
    throw new Fault('bad-input', 'Only a task that has ended, and is whole, can be replayed.');
  const part = partOf(recorded);
  const replies = repliesIn(recorded, part);
  const granted = payloadsOf(part, 'approval.answered');
  const next = () => {
    const { text, finish } = replies.shift()?.completion ?? {};
    if (text === undefined)
      throw new Fault('no-model', 'The recording has no reply to this question.');
    return completionOf(text, finish);
  };
  const plan = workOf(recorded)?.plan;
  const events: Entry[] = [];
  await runTask({
    ...stage,
    text: start.text,
    language: start.language,
    seed: start.seed,
    events,
    plan,
    bridge: recordedBridge(recorded, part),
    modelFor: () =>
      Promise.resolve(standingIn(replies[0]?.model ?? start.model, 'Recording', next)),
    hasPlanner: payloadsOf(part, 'step.started').some(({ role }) => role === 'planner'),
    limits: { ...LIMITS, replans: 0 },
    record: (payload) => Promise.resolve(void events.push({ payload })),
    consent: () => Promise.resolve(granted.shift()?.granted ?? false),
    showDraft: () => undefined,
    beforeStep: () => Promise.resolve(),
  });
  return { events, differences: differencesOf(recorded, events) };
}
