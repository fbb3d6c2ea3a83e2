import type { ControlApi } from '../contracts/control-api.ts';
import { attempt, Fault } from '../contracts/failure.ts';
import { payloadsOf } from '../contracts/events.ts';
import { workOf } from '../contracts/work.ts';
import type { EntryStore } from './aams/entry-store.ts';
import { entryOf } from './aams/entry.ts';
import type { EventLog } from './aams/event-log.ts';
import type { Agent } from './agent.ts';
import { branchOf, requestText, resumption, taskIn } from './control/orders.ts';
import { skillFrom, textOf } from './skills/skill.ts';
import { fold, oneLine, wordsOf } from './text/words.ts';

const LONGEST_NAME = 60;

export function controlApi(
  agent: Agent,
  { log, entries }: { log: EventLog; entries: EntryStore },
): ControlApi {
  async function saveSkill(task: string, wanted: string) {
    const title = oneLine(wanted).normalize();
    if (wordsOf(title).length === 0 || title.length > LONGEST_NAME)
      throw new Fault('bad-input', `A skill needs a name of at most ${LONGEST_NAME} characters.`);
    const session = await log.currentSession();
    const { events } = taskIn(await log.read(session), task);
    const work = workOf(events);
    if (!work || payloadsOf(events, 'task.ended')[0]?.outcome.status !== 'done')
      throw new Fault('bad-input', 'Only a plan whose steps all passed can become a skill.');
    const skills = await entries.find({ text: '', kind: 'skill', limit: Infinity });
    if (skills.entries.some((entry) => fold(entry.title) === fold(title)))
      throw new Fault('bad-input', `There already is a skill named “${title}”.`);
    const skill = skillFrom(work, (await agent.workspace.snapshot()).files);
    const origin = { by: 'chat', session, task } as const;
    return entries.add(entryOf({ kind: 'skill', title, text: textOf(skill), skill, origin }));
  }

  return {
    resume: (approvals) => attempt(() => agent.takeUp((session) => resumption(session, approvals))),
    branch: (branch, approvals) =>
      attempt(() => agent.takeUp((session) => branchOf(session, branch, approvals))),
    replay: (task) => attempt(() => agent.replay(task)),
    approve: (granted) => attempt(() => agent.directions.approve(granted)),
    steer: (text) => attempt(() => agent.directions.steer(requestText(text))),
    saveSkill: (task, name) => attempt(() => agent.change(() => saveSkill(task, name))),
  };
}
