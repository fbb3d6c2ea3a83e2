import { payloadsOf, type Entry } from '../../contracts/events.ts';
import { progressOf } from '../loop/progress.ts';
import type { ToolContext } from '../tools/tool.ts';
import { TOOLS } from '../tools/tools.ts';
import { draftOf } from '../tools/write-file.ts';
import { render } from './writers/writers.ts';

/** Writes a finished task's files anew from its logged call, as after the user's correction. */
export async function rewrite(events: readonly Entry[], context: ToolContext): Promise<void> {
  const { workspace, language } = context;
  const call = payloadsOf(events, 'tool.called').findLast(({ tool }) => tool !== 'write');
  const tool = TOOLS.find(({ name }) => name === call?.tool);
  const material = await tool?.material?.(call?.input, context);
  const own = (await workspace.list()).filter(({ origin }) => origin === 'agent');
  for (const { file } of progressOf(events).written) {
    if (!material || !own.some(({ name }) => name === file)) continue;
    await workspace.replace(file, await render(draftOf(material, file, language)));
  }
}
