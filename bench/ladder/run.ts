/** One measured run: draw the scenario, attempt it, judge it, and take its measures. */
import { entryOf } from '../../workers/agent/aams/entry.ts';
import { skillFrom, textOf } from '../../workers/agent/skills/skill.ts';
import type { Language } from '../../workers/contracts/answer.ts';
import { payloadsOf, type LogEvent } from '../../workers/contracts/events.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { BUILD } from '../../workers/contracts/handshake.ts';
import {
  LEAST_WINDOW,
  WAYS,
  type Circumstances,
  type LadderRun,
  type Rung,
  type RunOrder,
  type ScenarioView,
} from '../../workers/contracts/ladder.ts';
import type { MemoryEntry } from '../../workers/contracts/memory.ts';
import { usageOf } from '../../workers/contracts/report.ts';
import { derivedSeed } from '../../workers/contracts/series.ts';
import { workOf } from '../../workers/contracts/work.ts';
import { attemptAt, type Attempt, type Means } from './attempt.ts';
import { Dice } from './dice.ts';
import { judged, madeIn } from './judging.ts';
import { isKernIntact } from './kern-check.ts';
import type { Drawn, Scenario } from './scenario.ts';
import { templateShareOf } from './template-share.ts';

/** Set by the bundler. */
declare const __PROVENANCE__: Pick<LadderRun, 'commit' | 'libraries'>;

export function viewOf(
  scenario: Scenario,
  { set, track, level }: Rung,
  seed: number,
  language: Language,
): ScenarioView {
  const { request, files, demands } = scenario.draw(new Dice(seed), language);
  const title = scenario.title[language];
  return { set, track, level, title, request, files, demands: demands.map(({ what }) => what) };
}

/** The scenario on other values. If that passes with a plan, the plan is the skill. */
async function skillsFor(
  scenario: Scenario,
  order: RunOrder,
  means: Means,
): Promise<MemoryEntry[]> {
  const rehearsal = { ...order, seed: derivedSeed(order.seed) };
  const drawn = scenario.draw(new Dice(rehearsal.seed), order.language);
  const attempt = await attemptAt(drawn, rehearsal, means);
  const work = workOf(attempt.events);
  if (!work || (await judged(attempt, drawn, rehearsal, means)).check === 0) return [];
  const skill = skillFrom(work, (await attempt.workspace.snapshot()).files);
  const title = scenario.title[order.language];
  return [entryOf({ kind: 'skill', title, text: textOf(skill), skill, origin: { by: 'user' } })];
}

async function artifactsOf({ events, workspace }: Attempt, { request, files }: Drawn) {
  const replies = payloadsOf(events, 'model.replied').map(({ completion }) => completion.text);
  const sources = [request, ...Object.entries(files).flat(), ...replies];
  const artifacts: LadderRun['artifacts'] = [];
  for (const [file, { length: bytes }] of Object.entries(await madeIn(workspace)))
    artifacts.push({ file, bytes, templateShare: await templateShareOf(file, workspace, sources) });
  return artifacts;
}

/** One that ended the task, or made a stand-in take over, may have no failed call of its own. */
function outOfMemoryIn(events: LogEvent[]): number {
  const failed = payloadsOf(events, 'model.failed').map(({ failure }) => failure);
  const others = events.flatMap(({ payload }) => {
    if (payload.type === 'model.changed') return payload.model.degraded ?? [];
    const isEnd = payload.type === 'task.ended' && payload.outcome.status !== 'done';
    return isEnd && 'failure' in payload.outcome ? payload.outcome.failure : [];
  });
  const count = (failures: typeof failed) =>
    failures.filter(({ code }) => code === 'out-of-memory').length;
  return count(failed) || Math.min(count(others), 1);
}

function checkOrder({ way, window = LEAST_WINDOW }: RunOrder): void {
  if (!WAYS.includes(way)) throw new Fault('bad-input', `The ways are: ${WAYS.join(', ')}.`);
  if (!Number.isInteger(window) || window < LEAST_WINDOW)
    throw new Fault('bad-input', `A window has at least ${LEAST_WINDOW} tokens.`);
}

export async function runLevel(
  scenario: Scenario,
  order: RunOrder,
  { machine, revision, vramMb, plannerVramMb = 0 }: Circumstances,
  means: Means,
  onEvent: (event: LogEvent) => void,
): Promise<{ run: LadderRun; trace: LogEvent[] }> {
  checkOrder(order);
  const entries = order.way === 'with-skill' ? await skillsFor(scenario, order, means) : [];
  const drawn = scenario.draw(new Dice(order.seed), order.language);
  const time = new Date().toISOString();
  const attempt = await attemptAt(drawn, order, means, { entries, onEvent });
  const { id, events, seconds, seated } = attempt;
  const { guardian, planner } = seated;
  const { modelCalls, estimated, ...usage } = usageOf(events);
  const isBySkill = payloadsOf(events, 'plan.made').some(({ by }) => by === 'skill');
  const run: LadderRun = {
    ...order,
    id,
    time,
    seconds,
    modelCalls,
    machine,
    ...(await judged(attempt, drawn, order, means)),
    ...(entries.length > 0 && { usedSkill: isBySkill }),
    tokens: {
      prompt: usage.promptTokens,
      cached: usage.cachedTokens,
      completion: usage.completionTokens,
      estimated,
    },
    vramMb: (vramMb ?? 0) + (planner ? plannerVramMb : 0) || null,
    outOfMemory: outOfMemoryIn(events),
    flushes: payloadsOf(events, 'context.flushed').length,
    kernIntact: isKernIntact(events, order.language),
    artifacts: await artifactsOf(attempt, drawn),
    commit: __PROVENANCE__.commit,
    libraries: { loupe: BUILD, ...__PROVENANCE__.libraries },
    model: {
      name: guardian.name,
      engine: guardian.engine,
      revision: guardian.degraded ? null : revision,
      adapter: guardian.adapter?.file ?? null,
      planner: planner?.name ?? null,
    },
  };
  return { run, trace: events };
}
