import { payloadsOf, type Entry } from '../../contracts/events.ts';
import { workOf } from '../../contracts/work.ts';
import { writtenIn } from '../loop/progress.ts';
import { Results, withoutEffects, type Shelf } from '../planning/results.ts';
import { TOOLS } from '../tools/tools.ts';
import { draftOf, type Material } from './material.ts';
import { render } from './writers/writers.ts';

async function materialIn(events: readonly Entry[], shelf: Shelf) {
  const call = payloadsOf(events, 'tool.called').findLast(({ tool }) => tool !== 'write');
  const tool = TOOLS.find(({ name }) => name === call?.tool);
  return tool?.material?.(call?.input, withoutEffects(shelf));
}

/** Writes a finished task's files anew from its logged calls, as after the user's correction. */
export async function rewrite(events: readonly Entry[], shelf: Shelf): Promise<void> {
  const { workspace, language } = shelf;
  const own = (await workspace.list()).filter(({ origin }) => origin === 'agent');
  const write = async (part: readonly Entry[], get: () => Promise<Material | null | undefined>) => {
    for (const { file } of writtenIn(part)) {
      const material = own.some(({ name }) => name === file) && (await get());
      if (material) await workspace.save(file, await render(draftOf(material, file, language)));
    }
  };
  const work = workOf(events);
  if (!work) return write(events, () => materialIn(events, shelf));
  const results = new Results(work, shelf);
  // Only what builds on an earlier step's table can have changed, and that step's own file.
  for (const { subtask, attempts, status } of work.steps) {
    const part = attempts.at(-1)?.events ?? [];
    const isSorting = payloadsOf(part, 'tool.called').some(({ tool }) => tool === 'categorise');
    if (status === 'passed' && (isSorting || subtask.needs.length > 0))
      await write(part, () => results.material(subtask.id));
  }
}
