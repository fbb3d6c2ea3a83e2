/** A plan that passed, kept with its calls, and fitted to other files. */
import type { Language } from '../../contracts/answer.ts';
import { payloadsOf } from '../../contracts/events.ts';
import { baseName, extensionOf } from '../../contracts/files.ts';
import type { Call, Plan, Skill, Subtask } from '../../contracts/plan.ts';
import type { Step, Work } from '../../contracts/work.ts';
import { isLastResult, LAST_RESULT } from '../context/last-result.ts';
import type { Situation } from '../context/situation.ts';
import { savedBy } from '../planning/results.ts';
import type { Condition } from '../tables/query-schema.ts';
import type { Content } from '../workspace/readers/reader.ts';

/** The tools whose call means the same on another file. Any other step is decided anew. */
const REPEATABLE = ['query', 'chart', 'dashboard', 'categorise', 'read'];

interface Input {
  file?: string;
  where?: Condition[];
  between?: Condition[];
  answers?: object[];
  known?: object[];
}

const lastCall = ({ attempts }: Step) =>
  payloadsOf(attempts.at(-1)?.events ?? [], 'tool.called').findLast(({ tool }) => tool !== 'write');

function callOf(step: Step): Call | undefined {
  if (savedBy(step.subtask) !== null) return step.subtask.call;
  const { tool = '', input = {} } = lastCall(step) ?? {};
  const { answers = [], known = [], ...rest } = input as Input;
  // "Last month" is another month next time, and an earlier step gives another value.
  const isDated = [...(rest.where ?? []), ...(rest.between ?? [])].some(({ value }) =>
    /^\d{4}(-|$)/.test(value),
  );
  if (!REPEATABLE.includes(tool) || isDated || step.subtask.byValue) return undefined;
  const all = [...known, ...answers];
  return { tool, input: { ...rest, ...(all.length > 0 && { known: all }) } };
}

const columnsOf = (file: Content) =>
  file.kind === 'table' ? file.table.columns.map(({ name }) => name) : [];

export function skillFrom({ plan, steps }: Work, files: Content[]): Skill {
  const subtasks = steps.map((step): Subtask => {
    const { id, text, needs, check, byValue } = step.subtask;
    const call = callOf(step);
    return { id, text, needs, check, ...(byValue && { byValue }), ...(call && { call }) };
  });
  const made = steps.flatMap(({ attempts }) => attempts.at(-1)?.end?.artifacts ?? []);
  const isUsed = ({ name, file }: Content) =>
    steps.some(
      (step) =>
        (lastCall(step)?.input as Input | undefined)?.file === name ||
        (!made.includes(file) &&
          savedBy(step.subtask) === null &&
          step.subtask.text.includes(name)),
    );
  return {
    plan: { ...plan, subtasks },
    files: files.filter(isUsed).map((file) => ({ name: file.name, columns: columnsOf(file) })),
  };
}

/** As the Memory view and an approval show it. */
export const textOf = ({ plan }: Skill, withCalls = false) =>
  plan.subtasks
    .map(({ text, call }, at) => {
      const input = { ...(call?.input as Input), known: undefined };
      return `${at + 1}. ${text}${withCalls && call ? `\n   ${call.tool} ${JSON.stringify(input)}` : ''}`;
    })
    .join('\n');

/** For each of the skill's files, those that could take its place: the ones that the request names, if any. */
export function standIns(skill: Skill, { files, named, hinted }: Situation, own: Set<string>) {
  const spoken = [...named, ...hinted].filter((name) => !own.has(name));
  return skill.files.map(({ name, columns }) => {
    const fitting = files.filter(
      (file) =>
        !own.has(file.file) &&
        (file.kind === 'table') === columns.length > 0 &&
        columns.every((column) => columnsOf(file).includes(column)),
    );
    const asked = fitting.filter((file) => spoken.includes(file.name));
    if (asked.length > 0) return asked.map((file) => file.name);
    // A table whose columns differ still has its turn: the model mends the calls that fail on it.
    const isAlone = skill.files.length === 1 && named.some((it) => !own.has(it));
    if (isAlone) return named.filter((it) => !own.has(it));
    const isKept = spoken.length > 0 && fitting.some((file) => file.name === name);
    return isKept ? [name] : fitting.map((file) => file.name);
  });
}

/** The skill's plan on those files. A file to be made gets the name that the request gives one of its type. */
export function planFrom(
  skill: Skill,
  files: string[],
  absent: string[],
  language: Language,
): Plan {
  const renamed = new Map(skill.files.map(({ name }, at) => [name, files[at] ?? name]));
  const wanted = [...absent];
  for (const file of skill.plan.subtasks.flatMap((subtask) => savedBy(subtask) ?? [])) {
    const at = wanted.findIndex((name) => extensionOf(name) === extensionOf(file));
    if (at >= 0) renamed.set(file, wanted.splice(at, 1).join());
  }
  const reworded = (text: string) =>
    [...renamed].reduce(
      (now, [old, name]) => now.replaceAll(baseName(old), () => baseName(name)),
      text,
    );
  const subtasks = skill.plan.subtasks.map(({ call, ...subtask }): Subtask => {
    const { file = '' } = (call?.input ?? {}) as Input;
    const name = isLastResult(file) ? LAST_RESULT[language] : (renamed.get(file) ?? file);
    const text = reworded(subtask.text);
    // A step that is decided anew must not stray to last month's file.
    const source = call
      ? renamed.get(file)
      : subtask.needs.length === 0 && files.length === 1 && skill.files[0]?.columns[0] && files[0];
    const isUnsaid =
      source && savedBy({ ...subtask, call }) === null && !text.includes(baseName(source));
    return {
      ...subtask,
      text: isUnsaid ? `${text} (${source})` : text,
      ...(call && { call: { tool: call.tool, input: { ...(call.input as Input), file: name } } }),
    };
  });
  return { ...skill.plan, understood: reworded(skill.plan.understood), subtasks };
}
