import type { Language } from '../../workers/contracts/answer.ts';
import type { LadderRun } from '../../workers/contracts/ladder.ts';
import { deviceOf } from '../../workers/contracts/series.ts';
import { formatBytes, formatCount, formatDuration, formatMoment } from './format.ts';
import { LADDER_TEXTS, scoreName } from './ladder.ts';

/** A value may have several lines. */
type Fact = [name: string, value: string];

export interface FactGroup {
  title: string;
  facts: Fact[];
}

function group(title: string, facts: [string, string | number | null | undefined][]): FactGroup {
  const known = facts.filter(([, value]) => value !== null && value !== undefined);
  return { title, facts: known.map(([name, value]) => [name, String(value)]) };
}

/** All that a run recorded, but for its demands. */
export function factsOf(run: LadderRun, language: Language): FactGroup[] {
  const { facts: texts, engines, languages, form } = LADDER_TEXTS[language];
  const { tokens, model, machine, vramMb } = run;
  const count = (number: number) => formatCount(number, language, tokens.estimated);
  const artifacts = run.artifacts.map(({ file, bytes, templateShare }) => {
    const share = templateShare?.toLocaleString(language, { style: 'percent' });
    return `${file}: ${formatBytes(bytes, language)}${share ? `, ${texts.templateShare(share)}` : ''}`;
  });
  const libraries = Object.entries(run.libraries).map((library) => library.join('\u00a0'));
  return [
    group(texts.groups.result, [
      [texts.check, texts.checks[run.check]],
      [texts.score, scoreName(run, language)],
      [texts.failure, run.failure],
      [texts.cause, run.cause],
      [texts.value, run.value],
      [texts.subtasks, run.subtasks],
      [texts.skill, run.usedSkill === undefined ? null : texts[run.usedSkill ? 'used' : 'unused']],
      [texts.artifacts, artifacts.join('\n') || 0],
      [texts.language, languages[run.language]],
      [texts.seed, run.seed],
      [texts.time, formatMoment(run.time, language)],
    ]),
    group(texts.groups.cost, [
      [
        texts.tokens,
        texts.tokenCounts(count(tokens.prompt), count(tokens.cached), count(tokens.completion)),
      ],
      [texts.modelCalls, run.modelCalls],
      [texts.duration, formatDuration(run.seconds * 1000, language)],
      [texts.vram, vramMb === null ? texts.noGpu : `≈ ${formatBytes(vramMb * 1e6, language)}`],
      [texts.outOfMemory, run.outOfMemory],
      [texts.window, run.window === undefined ? null : form.tokens(run.window)],
      [texts.flushes, run.flushes],
      [texts.kern, run.kernIntact ? texts.intact : texts.broken],
    ]),
    group(texts.groups.setting, [
      [texts.model, `${model.name} (${engines[model.engine]})`],
      [texts.revision, model.revision ?? texts.unknown],
      [texts.adapter, model.adapter ?? texts.none],
      [texts.planner, model.planner ?? texts.none],
      [texts.commit, run.commit ?? texts.unknown],
      [texts.libraries, libraries.join(', ') || texts.unknown],
      [texts.device, deviceOf(run, language)],
      [texts.cores, machine.cores],
      [texts.browser, machine.browser],
    ]),
  ];
}
