/** What a task's calls to the bridge mean for the rest of it. */
import type { Answer } from '../../contracts/answer.ts';
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import type { Situation } from '../context/situation.ts';
import { codeSpans } from '../decisions/spans.ts';
import type { Progress } from '../loop/progress.ts';
import type { Wording } from '../text/language.ts';
import { bridgeTool } from '../tools/bridge-tool.ts';
import { workstation } from '../tools/workstation.ts';
import { ADDRESS } from './shortlist.ts';

const SECOND_TRY: Wording<[string]> = {
  en: (reason) => `This is the model’s second try. The bridge refused its first: ${reason}`,
  de: (reason) =>
    `Das ist der zweite Versuch des Modells. Den ersten lehnte die Brücke ab: ${reason}`,
};

export const isOfBridge = (tool: string | undefined) =>
  tool === workstation.name || tool === bridgeTool.name;

export const usedBridge = (events: readonly Entry[]) =>
  payloadsOf(events, 'tool.called').some(({ actor }) => actor === 'bridge');

/** The tool that was called last or, before any call, the one that was picked. */
export function specOf({ choices, calls }: Progress, { bridgeTools }: Situation) {
  const choice = choices['bridge-tool'];
  const called = calls.findLast(({ tool }) => tool === bridgeTool.name)?.input;
  const { tool } = (called ?? choice ?? {}) as { tool?: string | null };
  return bridgeTools.find(({ name }) => name === tool);
}

/** A file name in a command, an address or a call to the bridge, is not one of the workspace. */
export function withoutRemoteFiles({ calls }: Progress, situation: Situation): Situation {
  if (!situation.hasBridge) return situation;
  const { request, absent, named } = situation;
  const sent = calls.flatMap(({ tool, input }) => (isOfBridge(tool) ? JSON.stringify(input) : []));
  const commands = codeSpans(request).filter((span) => span.includes(' '));
  const remote = [...sent, ...commands, ...(request.match(ADDRESS) ?? [])].join('\n').toLowerCase();
  const isHere = (file: string) => !remote.includes(file.toLowerCase());
  return {
    ...situation,
    absent: absent.filter(isHere),
    named: sent.length > 0 ? named.filter(isHere) : named,
  };
}

export function withRefusals(
  answer: Answer,
  { refusals }: Progress,
  { language }: Situation,
): Answer {
  return { ...answer, notes: [...answer.notes, ...refusals.map(SECOND_TRY[language])] };
}
