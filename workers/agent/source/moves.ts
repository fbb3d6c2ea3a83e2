/** Where source files enter the control flow of a task. The decision `source-aim` says which way it goes. */
import type { Situation } from '../context/situation.ts';
import { AIMS, SOURCE_AIM, type Aim } from '../decisions/source-aim.ts';
import { PRINT, sourceUse } from '../decisions/source-use.ts';
import { quotedSpans } from '../decisions/spans.ts';
import type { Move } from '../loop/next-move.ts';
import type { Progress } from '../loop/progress.ts';
import { wishIn } from '../planning/formats.ts';
import { canWrite } from '../writing/capable.ts';
import { aimDecision, evidentAim, givenCode, librariesIn, newFunctions } from './aims.ts';
import { shareOf } from './briefs.ts';
import { literalCallsIn } from './calls.ts';
import { namesIn } from './definitions.ts';
import {
  ENDINGS,
  isPage,
  isReadme,
  isScript,
  isTable,
  isTests,
  languageNamedIn,
  stemOf,
} from './languages.ts';
import { spelt, type Script } from './loading.ts';
import { codeAtHand, SOURCE_TOOLS } from './made.ts';
import {
  changing,
  describing,
  isFirstTry,
  settled,
  testing,
  writing,
  type State,
} from './writing.ts';

function aimIn({ choices }: Progress): Aim | undefined {
  const choice = choices[SOURCE_AIM];
  return AIMS.find((aim) => choice?.kind === 'plan' && choice.parts[0] === aim);
}

function making(file: string, aim: Aim, state: State): Move | null {
  const { situation, progress, atHand } = state;
  if (isPage(file)) return aim === 'none' ? null : writing(file, 'page', state);
  const code = aim === 'save' ? givenCode(file, situation) : undefined;
  if (code !== undefined) return settled('source', { file, code }, progress);
  const [subject] = atHand.scripts;
  if (aim === 'change' && subject) return changing(subject, file, state);
  if (aim === 'tests') return testing(file, state);
  return writing(file, aim === 'function' ? aim : 'script', state);
}

/** A function goes into the script at hand or, where there is none in its language, into a file of its name. */
function adding(state: State): Move | null {
  const { situation, atHand } = state;
  const asked = languageNamedIn(situation.request);
  const fits = ({ file, language }: Script) => !isTests(file) && language === (asked ?? language);
  const named = atHand.scripts.filter(({ file }) => situation.named.includes(file));
  const script = [...named, ...librariesIn(atHand), ...atHand.scripts].find(fits);
  if (script) return writing(script.file, 'function', state);
  const [{ name } = { name: 'function' }] = newFunctions(situation, atHand);
  const language = asked ?? (name.includes('_') ? 'python' : 'javascript');
  return writing(`${name}.${ENDINGS[language]}`, 'function', state);
}

/** Calls that the request spells out need no model. */
function calling(into: string | undefined, state: State): Move | null {
  const { situation, progress, atHand, isSmall } = state;
  const [script, ...others] = librariesIn(atHand);
  if (!script) return null;
  const { file, language, code } = script;
  const calls = literalCallsIn(situation.request, namesIn(code));
  if (calls.length > 0 && into === undefined) {
    const use = calls.map(({ text }) => `${PRINT[language]}(${spelt(text, language)})`).join('\n');
    return settled('code', { language, code: use, uses: file }, progress);
  }
  const use = { into, isSmall, isFirstTry: isFirstTry(state) };
  return { kind: 'ask', decision: sourceUse(situation, { ...use, scripts: [script, ...others] }) };
}

/** For an aim that needs no new source file of the user's naming. */
function withCodeAtHand(aim: Aim, owed: string[], state: State): Move | null {
  const { scripts, pages } = state.atHand;
  const script = scripts.find(({ file }) => isTests(file) === (aim === 'run tests'));
  const [[library], [page]] = [librariesIn(state.atHand), pages];
  switch (aim) {
    case 'function':
      return adding(state);
    case 'change':
      return script ? changing(script, script.file, state) : null;
    case 'change page':
      return page ? changing(page, page.file, state) : null;
    case 'run':
    case 'run tests':
      return script
        ? settled('code', { language: script.language, code: script.code }, state.progress)
        : null;
    case 'call':
    case 'results':
      return calling(aim === 'results' ? owed.find(isTable) : undefined, state);
    case 'tests': {
      const stem = stemOf(library?.file ?? '');
      return testing(library?.language === 'python' ? `test_${stem}.py` : `${stem}.test.js`, state);
    }
    case 'readme':
      return describing(owed.find((it) => it.endsWith('.md')) ?? 'README.md', state);
    default:
      return null;
  }
}

/** After one file or function of several. */
function goingOn(owed: string[], state: State): Move | null {
  const { progress, situation } = state;
  const { request, absent } = situation;
  const sources = absent.filter((it) => isScript(it) || isPage(it));
  const aimOf = (file: string) => evidentAim(file, shareOf(request, file, sources)) ?? 'script';
  const last = progress.written.at(-1)?.file;
  const begun = progress.written.find(({ file }) => file === last)?.requested ?? '';
  const isFirst = begun === progress.written[0]?.requested;
  const isOnFunctions = (isFirst ? aimIn(progress) : aimOf(begun)) === 'function';
  const more = isScript(begun) && isOnFunctions ? writing(begun, 'function', state) : null;
  if (more) return more;
  const [file, readme] = [owed.find((it) => sources.includes(it)), owed.find(isReadme)];
  // A README comes last, as it tells of the others.
  if (file !== undefined) return making(file, aimOf(file), state);
  return readme === undefined ? null : describing(readme, state);
}

/** A page may as well be a dashboard or a report. Without other code around it, the goal tells first. */
function mayBeCoded({ progress, situation, atHand }: State): boolean {
  const { stage, choices } = progress;
  if (stage.kind === 'start') return atHand.scripts.length + atHand.pages.length > 0;
  const { request } = situation;
  const unquoted = quotedSpans(request).reduce((rest, span) => rest.replace(span, ''), request);
  const describesIt = !!wishIn(unquoted, [], new Set())?.rest.length;
  return 'tool' in stage && stage.tool === 'write' && !choices['manner'] && describesIt;
}

/** `owed` are the files that the task has yet to make. Null where the task is on no source file. */
export function onSource(progress: Progress, situation: Situation, owed: string[]): Move | null {
  const { stage, calls, model } = progress;
  if (!['start', 'goal', 'prepare', 'answered'].includes(stage.kind)) return null;
  const [atHand, isSmall] = [codeAtHand(situation), !canWrite(situation.hasPlanner, model)];
  const state = { progress, situation, atHand, isSmall };
  if (stage.kind === 'answered')
    return SOURCE_TOOLS.includes(calls.at(-1)?.tool ?? '') ? goingOn(owed, state) : null;

  const [file, readme] = [owed.find(isScript) ?? owed.find(isPage), owed.find(isReadme)];
  const described = file === undefined && readme !== undefined && describing(readme, state);
  if (described) return described;
  const isOnPage = file !== undefined && isPage(file);
  if (isOnPage && 'tool' in stage && stage.tool === 'code') return making(file, 'page', state);
  const aim = aimIn(progress);
  if (aim !== undefined)
    return file === undefined ? withCodeAtHand(aim, owed, state) : making(file, aim, state);
  const isDue = isOnPage ? mayBeCoded(state) : stage.kind === 'start';
  const decision = isDue && aimDecision(owed, situation, atHand);
  return decision ? { kind: 'ask', decision } : null;
}
