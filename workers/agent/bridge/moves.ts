/** Where the bridge enters the control flow of a task. */
import type { Answer } from '../../contracts/answer.ts';
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import type { Situation } from '../context/situation.ts';
import { strength } from '../context/table-leads.ts';
import { bridgeChoice, bridgeInput, bridgeLine, callTo } from '../decisions/bridge-call.ts';
import { codeSpans, quotedSpans } from '../decisions/spans.ts';
import type { Move } from '../loop/next-move.ts';
import type { Progress } from '../loop/progress.ts';
import type { Wording } from '../text/language.ts';
import { bridgeTool } from '../tools/bridge-tool.ts';
import { passagesFor } from '../tools/search-files.ts';
import { workstation } from '../tools/workstation.ts';
import { SearchIndex } from '../workspace/search-index.ts';
import { sentenceForm } from '../writing/sentence-form.ts';
import { NO_BRIDGE } from './send.ts';
import { ADDRESS, shortlist } from './shortlist.ts';

const SECOND_TRY: Wording<[string]> = {
  en: (reason) => `This is the model’s second try. The bridge refused its first: ${reason}`,
  de: (reason) =>
    `Das ist der zweite Versuch des Modells. Den ersten lehnte die Brücke ab: ${reason}`,
};

const isOfBridge = (tool: string | undefined) =>
  tool === workstation.name || tool === bridgeTool.name;

export const usedBridge = (events: readonly Entry[]) =>
  payloadsOf(events, 'tool.called').some(({ actor }) => actor === 'bridge');

const specOf = ({ choices }: Progress, { bridgeTools }: Situation) => {
  const choice = choices['bridge-tool'];
  return bridgeTools.find(({ name }) => choice?.kind === 'remote' && name === choice.tool);
};

const failed = (code: 'refused' | 'bridge-failed', message: string): Move => ({
  kind: 'fail',
  failure: { code, message },
});

/** Whether the decision that filled the call could fill it in another way. */
function hasOtherInput(progress: Progress, situation: Situation): boolean {
  if (progress.stage.kind !== 'prepare') return false;
  if (progress.stage.tool === workstation.name) return quotedSpans(situation.request).length !== 1;
  return Object.keys(specOf(progress, situation)?.parameters.properties ?? {}).length > 0;
}

/** A refusal or an error goes back to the model once. After that, the first is the task's end. */
function afterSetback(progress: Progress, situation: Situation): Move | null {
  const { setbacks, calls, refusals } = progress;
  const since = setbacks.findIndex(({ cause }) => cause === 'tool-error' || cause === 'refused');
  const first = setbacks[since];
  if (!first || !isOfBridge(calls.at(-1)?.tool)) return null;
  // What ran and failed may have had an effect. A call that only reads may be tried again.
  const mayRetry = first.cause === 'refused' || specOf(progress, situation)?.source === 'folder';
  if (mayRetry && since === setbacks.length - 1 && hasOtherInput(progress, situation)) return null;
  return failed(refusals.length > 0 ? 'refused' : 'bridge-failed', first.feedback);
}

/** Whether the request speaks of a tool more than of anything in the workspace. */
function comesFirst(situation: Situation, shared: number): boolean {
  const { request, absent, hits, offered } = situation;
  const inFiles = Math.max(hits[0]?.shared ?? 0, ...offered.map(strength));
  return shared > inFiles || (shared > 0 && (absent.length > 0 || !!request.match(ADDRESS)));
}

const isMiss = ({ grounded, value, body }: Answer) =>
  grounded && (body ? body.kind === 'passages' : value === null);

/** Whether the usual way has led to the workstation, to mere talk, or to nothing. */
function comesNext({ stage, written }: Progress, { request }: Situation): boolean {
  if (stage.kind === 'prepare') return stage.tool === workstation.name;
  if (stage.kind === 'converse') return sentenceForm(request).telling > 1;
  if (stage.kind === 'pick') return stage.passages.length === 0;
  return stage.kind === 'answered' && written.length === 0 && isMiss(stage.answer);
}

/** Once in a task. A command that the user spelled out, or a file at hand, needs no such choice. */
function choiceDue(progress: Progress, situation: Situation): Move | null {
  const { stage, choices, calls, setbacks, asking } = progress;
  const { request, named, lastResult, bridgeTools } = situation;
  if (choices['bridge-tool'] || calls.some(({ tool }) => isOfBridge(tool))) return null;
  if (named.length > 0 || lastResult || codeSpans(request).length > 0) return null;
  if (setbacks.length > 0 && asking !== 'bridge-tool') return null;
  const listed = shortlist(request, bridgeTools);
  const [best] = listed;
  if (!best) return null;
  const isDue =
    stage.kind === 'start' ? comesFirst(situation, best.shared) : comesNext(progress, situation);
  const tools = listed.map(({ tool }) => tool);
  return isDue ? { kind: 'ask', decision: bridgeChoice(situation, tools) } : null;
}

function inputDue(progress: Progress, situation: Situation): Move | null {
  const { stage } = progress;
  if (stage.kind !== 'prepare' || !isOfBridge(stage.tool)) return null;
  if (!situation.hasBridge) return failed('bridge-failed', NO_BRIDGE);
  if (stage.tool === workstation.name) return null;
  const spec = specOf(progress, situation);
  if (!spec) return failed('bridge-failed', 'The bridge no longer has that tool on offer.');
  return hasOtherInput(progress, situation)
    ? { kind: 'ask', decision: bridgeInput(situation, spec) }
    : { kind: 'call', ...callTo(spec.name, {}) };
}

/** A question is answered with a passage of the output. An order gets the output as it is. */
function lineDue(progress: Progress, situation: Situation): Move | null {
  const { stage, choices, finding, targets } = progress;
  if (stage.kind !== 'answered' || choices['bridge-line'] || targets.length > 0) return null;
  const { body, value } = stage.answer;
  if (!isOfBridge(finding?.call?.tool) || body?.kind !== 'text' || value !== null) return null;
  const query = situation.request.replace(ADDRESS, ' ');
  if (!sentenceForm(query).isQuestion) return null;
  // In prose, a line break may be a wrap. In a program's output, each line stands alone.
  const isProse = specOf(progress, situation)?.source === 'web';
  const text = isProse ? body.text : body.text.replaceAll('\n', '\n\n');
  const index = new SearchIndex();
  index.take([{ kind: 'document', name: '', file: '', text, warnings: [] }]);
  const passages = passagesFor({ query }, index);
  if (passages.length === 0) return null;
  return {
    kind: 'ask',
    decision: bridgeLine({ ...situation, subject: query }, stage.answer, passages),
  };
}

/** Null where the bridge has no say in what comes next. */
export function overBridge(progress: Progress, situation: Situation): Move | null {
  return (
    afterSetback(progress, situation) ??
    choiceDue(progress, situation) ??
    inputDue(progress, situation) ??
    lineDue(progress, situation)
  );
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
