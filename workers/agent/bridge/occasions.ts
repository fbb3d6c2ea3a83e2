/** When a task turns to the bridge. The workspace comes first, as a call costs the user a question. */
import type { Answer } from '../../contracts/answer.ts';
import type { BridgeTool } from '../../contracts/bridge.ts';
import type { Situation } from '../context/situation.ts';
import { strength } from '../context/table-leads.ts';
import { bridgeChoice, callTo } from '../decisions/bridge-call.ts';
import { codeSpans } from '../decisions/spans.ts';
import type { Move } from '../loop/next-move.ts';
import type { Progress } from '../loop/progress.ts';
import { workstation } from '../tools/workstation.ts';
import { sentenceForm } from '../writing/sentence-form.ts';
import { isOfBridge } from './calls.ts';
import { ADDRESS, FILE_KEY, MOST_TOOLS, shortlist } from './shortlist.ts';

/** Whether the request speaks of a tool more than of anything in the workspace. */
function comesFirst(situation: Situation, shared: number): boolean {
  const { request, absent, hits, offered } = situation;
  const inFiles = Math.max(hits[0]?.shared ?? 0, ...offered.map(strength));
  return shared > inFiles || (shared > 0 && (absent.length > 0 || !!request.match(ADDRESS)));
}

const isMiss = ({ grounded, value, body }: Answer) =>
  grounded && (body ? body.kind === 'passages' : value === null);

function isAtDeadEnd({ stage, written }: Progress): boolean {
  if (stage.kind === 'pick') return stage.passages.length === 0;
  return stage.kind === 'answered' && written.length === 0 && isMiss(stage.answer);
}

/** Whether the usual way has led to the workstation, to mere talk, or to nothing. */
function comesNext(progress: Progress, { request }: Situation): boolean {
  const { stage } = progress;
  if (stage.kind === 'prepare') return stage.tool === workstation.name;
  return stage.kind === 'converse' ? sentenceForm(request).telling > 1 : isAtDeadEnd(progress);
}

const takesFile = ({ parameters }: BridgeTool) =>
  Object.keys(parameters.properties ?? {}).some((key) => FILE_KEY.test(key));

/** Once in a task. A command that the user spelled out, or a file at hand, needs no such choice. */
export function choiceDue(progress: Progress, situation: Situation): Move | null {
  const { stage, choices, calls, setbacks, asking, expected } = progress;
  const { request, named, lastResult, bridgeTools } = situation;
  if (choices['bridge-tool'] || calls.some(({ tool }) => isOfBridge(tool))) return null;
  if (named.length > 0 || lastResult || codeSpans(request).length > 0) return null;
  if (setbacks.length > 0 && asking !== 'bridge-tool') return null;
  const listed = shortlist(
    request,
    expected.length > 0 ? bridgeTools.filter(takesFile) : bridgeTools,
  );
  const [best] = listed;
  if (!best) return null;
  const isDue =
    stage.kind === 'start'
      ? comesFirst(situation, best.shared) || expected.length > 0
      : comesNext(progress, situation);
  if (!isDue) return null;
  // While the workspace has not been tried, it takes one of the places.
  const hasRival = stage.kind === 'start' && expected.length === 0;
  const tools = listed.slice(0, MOST_TOOLS - Number(hasRival)).map(({ tool }) => tool);
  return { kind: 'ask', decision: bridgeChoice(situation, tools, hasRival) };
}

/** The request gave an address, or a file that the workspace lacks, and nothing else has answered it. */
export function lookThere(progress: Progress, situation: Situation): Move | null {
  const { calls, expected, stage, setbacks } = progress;
  if (calls.some(({ tool }) => isOfBridge(tool)) || setbacks.length > 0) return null;
  const { request, absent, bridgeTools } = situation;
  const [url, otherUrl] = request.match(ADDRESS) ?? [];
  const web = bridgeTools.find(({ source }) => source === 'web');
  const isLost = stage.kind === 'converse' || isAtDeadEnd(progress);
  if (web && url && !otherUrl && isLost) return { kind: 'call', ...callTo(web.name, { url }) };
  const path = stage.kind === 'start' && expected.find((file) => absent.includes(file));
  const reader = bridgeTools.find(
    ({ source, parameters }) => source === 'folder' && parameters.required?.join() === 'path',
  );
  return reader && path ? { kind: 'call', ...callTo(reader.name, { path }) } : null;
}
