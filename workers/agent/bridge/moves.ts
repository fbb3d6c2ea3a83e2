/** Where the bridge enters the control flow of a task. */
import type { FailureCode } from '../../contracts/failure.ts';
import type { Situation } from '../context/situation.ts';
import { bridgeInput, bridgeLine, callTo } from '../decisions/bridge-call.ts';
import { quotedSpans } from '../decisions/spans.ts';
import type { Move } from '../loop/next-move.ts';
import type { Progress } from '../loop/progress.ts';
import { passagesFor } from '../tools/search-files.ts';
import { workstation } from '../tools/workstation.ts';
import { SearchIndex } from '../workspace/search-index.ts';
import { sentenceForm } from '../writing/sentence-form.ts';
import { isOfBridge, specOf } from './calls.ts';
import { choiceDue, lookThere } from './occasions.ts';
import { NO_BRIDGE } from './send.ts';
import { ADDRESS } from './shortlist.ts';

/** Of an output with no more passages than this, the model sees all, the likeliest first. */
const MOST_PASSAGES = 8;

const failed = (code: FailureCode, message: string): Move => ({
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
  const { setbacks, calls, refusals, expected } = progress;
  const since = setbacks.findIndex(({ cause }) => cause === 'tool-error' || cause === 'refused');
  const first = setbacks[since];
  if (!first || !isOfBridge(calls.at(-1)?.tool)) return null;
  const [sought] = expected;
  if (sought && first.cause === 'refused')
    return failed('missing-file', `The workspace has no ${sought}. ${first.feedback}`);
  // What ran and failed may have had an effect. A call that only reads may be tried again.
  const mayRetry = first.cause === 'refused' || specOf(progress, situation)?.source === 'folder';
  if (mayRetry && since === setbacks.length - 1 && hasOtherInput(progress, situation)) return null;
  return failed(refusals.length > 0 ? 'refused' : 'bridge-failed', first.feedback);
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
  const isListOfNames = !/\S \S/.test(body.text);
  if (!sentenceForm(query).isQuestion || isListOfNames) return null;
  // In prose, a line break may be a wrap. In a program's output, each line stands alone.
  const isProse = specOf(progress, situation)?.source === 'web';
  const text = isProse ? body.text : body.text.replaceAll('\n', '\n\n');
  const index = new SearchIndex();
  index.take([{ kind: 'document', name: '', file: '', text, warnings: [] }]);
  const rest = index.passages.length <= MOST_PASSAGES ? index.passages : [];
  const passages = [...new Set([...passagesFor({ query }, index), ...rest])];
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
    lookThere(progress, situation) ??
    inputDue(progress, situation) ??
    lineDue(progress, situation)
  );
}
