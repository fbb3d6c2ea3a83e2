/** What could be done with code for a request, by the files, signatures and calls in it. The model picks. */
import type { Situation } from '../context/situation.ts';
import { blocksIn } from '../decisions/code-reply.ts';
import type { Decision } from '../decisions/decision.ts';
import { AIMS, sourceAim, type Aim } from '../decisions/source-aim.ts';
import { quotedSpans } from '../decisions/spans.ts';
import { examplesIn, literalCallsIn, signaturesIn, type Call } from './calls.ts';
import { namesIn } from './definitions.ts';
import { isPage, isScript, isTable, isTests, languageOfFile } from './languages.ts';
import type { Script } from './loading.ts';
import type { CodeAtHand } from './made.ts';

/** The scripts that have functions to call or to test. */
export const librariesIn = ({ scripts }: CodeAtHand) =>
  scripts.filter(({ file, code }) => !isTests(file) && namesIn(code).length > 0);

const functionsIn = (atHand: CodeAtHand) => librariesIn(atHand).flatMap((it) => namesIn(it.code));

/** The functions that the request gives by their signatures, outside any program, and that are not there. */
export function newFunctions({ request }: Situation, atHand: CodeAtHand): Call[] {
  const prose = request.replace(/```[^]*?```|`[^`]*`/g, (code) =>
    /^`\w+\([\w, ]*\)`$/.test(code) ? code : '',
  );
  return signaturesIn(prose).filter(({ name }) => !functionsIn(atHand).includes(name));
}

/** The code that could be saved as it is: the user's own, or the program that ran last. */
export function givenCode(file: string, { request, history }: Situation): string | undefined {
  const ran = history.flatMap(({ payload }) =>
    payload.type === 'tool.called' && payload.tool === 'code' ? (payload.input as Script) : [],
  );
  const last = ran.findLast(({ language }) => language === languageOfFile(file));
  const span = quotedSpans(request).find((it) => /[(=]/.test(it));
  return blocksIn(request)[0]?.code ?? span ?? last?.code;
}

/** What a new file holds, where its name or a signature tells. */
export function evidentAim(file: string, request: string): Aim | undefined {
  if (isPage(file)) return 'page';
  if (isTests(file)) return 'tests';
  return signaturesIn(request.replace(/```[^]*?```/g, '')).length > 0 ? 'function' : undefined;
}

type Options = [possible: Aim[], likely?: Aim[]];

const those = (holds: Partial<Record<Aim, unknown>>) => AIMS.filter((aim) => holds[aim]);

function forNewScript(file: string, situation: Situation, atHand: CodeAtHand): Options {
  const evident = evidentAim(file, situation.request);
  const isSame = ({ language }: Script) => language === languageOfFile(file);
  const possible = those({
    function: true,
    script: true,
    save: givenCode(file, situation),
    tests: isTests(file) || librariesIn(atHand).some(isSame),
    change: atHand.scripts.some((it) => isSame(it) && situation.named.includes(it.file)),
  });
  return [possible, evident ? [evident] : possible];
}

function forCodeAtHand(owed: string[], situation: Situation, atHand: CodeAtHand): Options {
  const { request } = situation;
  const { scripts, pages } = atHand;
  const [names, fresh] = [functionsIn(atHand), newFunctions(situation, atHand)];
  const [hasScript, hasFunction] = [scripts.some((it) => !isTests(it.file)), names.length > 0];
  const possible = those({
    none: true,
    function: hasScript || fresh.length > 0,
    change: hasScript,
    run: hasScript,
    call: hasFunction,
    tests: hasFunction,
    results: hasFunction && owed.some(isTable),
    'change page': pages.length > 0,
    'run tests': scripts.some((it) => isTests(it.file)),
    readme: scripts.length + pages.length > 0,
  });
  if (hasScript && fresh.some(({ inside }) => inside !== '')) return [possible, ['function']];
  const isCall = literalCallsIn(request, names).length > 0 && examplesIn(request).length === 0;
  return [possible, isCall && owed.length === 0 ? ['call'] : possible];
}

/** `owed` are the files that the task has yet to make. Null where nothing could be done with code. */
export function aimDecision(
  owed: string[],
  situation: Situation,
  atHand: CodeAtHand,
): Decision | null {
  const [script, page] = [owed.find(isScript), owed.find(isPage)];
  // A program in a fence is to be run, unless a file is to hold it.
  if (script === undefined && blocksIn(situation.request).length > 0) return null;
  const [possible, likely]: Options = script
    ? forNewScript(script, situation, atHand)
    : page
      ? [['none', 'page']]
      : forCodeAtHand(owed, situation, atHand);
  const files = [
    ...atHand.scripts.map(({ file, code }) => ({
      file,
      names: isTests(file) ? [] : namesIn(code),
    })),
    ...atHand.pages.map(({ file }) => ({ file, names: [] })),
  ];
  return possible.length > 1 ? sourceAim(situation.request, files, possible, likely) : null;
}
