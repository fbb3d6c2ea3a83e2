/** Steps that build on each other: on the rows before, on an earlier value, or on nothing. */
import type { Handed } from '../../../workers/agent/context/situation.ts';
import { reference } from '../../../workers/agent/decisions/reference.ts';
import { numbersIn } from '../../../workers/agent/text/numbers.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { isNumeric, kindOf } from '../cells.ts';
import { afterShowing, lessonOf, Unteachable } from '../episode.ts';
import { filled } from '../material.ts';
import { slotsFor } from '../plans/parts.ts';
import { piecesOf, planned } from '../plans/planned.ts';
import { strung } from '../plans/stringing.ts';
import { hastily, varied } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';
import { questionAfter } from './table-variants.ts';

interface Link {
  text: string;
  label: string;
  result: string;
  formula: string;
  takes: Link[];
}

function linksOf(language: Language, { chance, material }: Stage): Link[] {
  const block = chance.pick(material.chains.filter(({ head }) => head[0] === language));
  const links: Link[] = [];
  for (const [text = '', label = '', result = '', formula = ''] of block.lines('step')) {
    const takes = (label.match(/\d+/g) ?? []).flatMap((at) => links[Number(at) - 1] ?? []);
    // Numbered by what it takes, the formula holds wherever its steps come to stand.
    const own = formula.replace(
      /\{(\d+)\}/g,
      (_, at: string) => `{${takes.findIndex((it) => it === links[Number(at) - 1])}}`,
    );
    links.push({ text: hastily(text, chance), label, result, formula: own, takes });
  }
  return links;
}

/** Steps of other chains go between, where they part no step from the rows that it works on. */
function withStrangers(links: Link[], language: Language, stage: Stage): Link[] {
  const { chance } = stage;
  const share = chance.pick([0, 0.25, 0.5]);
  const strangers = () => {
    const [first, second] = linksOf(language, stage);
    return first ? [first, ...(second?.label === 'earlier' ? [second] : [])] : [];
  };
  const mayPrecede = ({ label }: Link, at: number) => at === 0 || label === 'none';
  const ownValues = (link: Link) => links.slice(links.indexOf(link)).flatMap(({ takes }) => takes);
  return links.flatMap((link, at) => {
    // "That" could no longer be told from a stranger's value.
    const isOpen = ownValues(link).some((it) => links.indexOf(it) < at);
    return mayPrecede(link, at) && !isOpen && chance.is(share) ? [...strangers(), link] : link;
  });
}

const labelIn = ({ label, takes }: Link, all: Link[]) =>
  takes.length > 0 ? `value ${takes.map((it) => all.indexOf(it) + 1).join(', ')}` : label;

export const chain: Source = async (stage) => {
  const language = stage.chance.language();
  const links = withStrangers(linksOf(language, stage), language, stage).slice(0, 9);
  const steps = links.map(({ text }, id) => ({ id, text }));
  const lessons = links
    .map(
      (link, at) =>
        at > 0 && lessonOf(reference(link.text, steps.slice(0, at)), labelIn(link, links)),
    )
    .filter((lesson) => lesson !== false);
  if (stage.chance.is(0.6)) return lessons;
  const parts = links.map(({ text }) => ({
    kind: 'step' as const,
    text,
    replies: {},
    asksAtOnce: true,
  }));
  return [...lessons, ...(await planned(strung(parts, language, stage), language, {}))];
};

/** A whole message, as it was typed. */
export const message: Source = async ({ chance, material }) => {
  const language = chance.language();
  const block = chance.pick(material.messages.filter(({ head }) => head[0] === language));
  const lines = block.all
    .slice(1)
    .map(({ key, fields: [text = '', label = ''] }) => ({ key, text, label }));
  const isFlat = chance.is(0.15);
  const texts = lines.map(({ text }) => (isFlat ? text.toLowerCase() : text));
  const request = texts.join(' ');
  const pieces = piecesOf(request);
  const parts = lines.map(({ key, label }, at) => {
    const start = texts.slice(0, at).reduce((length, it) => length + it.length + 1, 0);
    const end = start + (texts[at]?.length ?? 0);
    // The agent takes a leading "and" or "then" for a part of the gap.
    const first = pieces.find(({ from, text }) => from + text.length > start);
    const from = Math.min(Math.max(start, first?.from ?? 0), end);
    const text = request.slice(from, end).replace(/,? (?:and|und)$|[,;.]$/, '');
    return {
      kind: key === 'step' ? 'step' : 'remark',
      text,
      from,
      label,
      replies: {},
      asksAtOnce: true,
    } as const;
  });
  const steps = parts
    .filter(({ kind }) => kind === 'step')
    .map(({ text, label }, id) => ({
      id,
      label,
      text: chance.is(0.3) ? hastily(text, chance) : text,
    }));
  const references = steps.flatMap(({ text, label }, at) =>
    at > 0 && label !== 'file' ? lessonOf(reference(text, steps.slice(0, at)), label) : [],
  );
  return [...references, ...(await planned({ request, parts }, language, {}))];
};

/** Any question on a table, after a step that may have found one of its values. */
export const pointingStep: Source = (stage) => {
  const { chance } = stage;
  const language = chance.is(0.6) ? 'de' : 'en';
  const isPointing = chance.is(0.6);
  const { text, sheet, column } = questionAfter(isPointing, language, stage);
  if (!column) throw new Unteachable('the question names no value');
  const kind = isNumeric(column.spec) ? 'number' : kindOf(column.spec) === 'date' ? 'day' : 'text';
  const findings = stage.material.wordings('finding', language).filter(([, it]) => it === kind);
  const finding = filled(varied(chance.pick(findings)[0] ?? '', chance), {
    ...slotsFor(sheet, language, stage),
    ...{ heading: column.heading, notes: stage.newFile('md', 'txt', 'pdf') },
  });
  // What stands between gives rows, so that it cannot be what is pointed at.
  const firsts = (count: number, fits: (link: Link) => boolean) =>
    Array.from({ length: count }).flatMap(() => linksOf(language, stage).slice(0, 1).filter(fits));
  const before = firsts(chance.pick([0, 0, 1, 2, 4]), () => true).map((link) => link.text);
  const between = firsts(chance.pick([0, 0, 2]), ({ result }) => !result).map((link) => link.text);
  const steps = [...before, finding, ...between].map((it, id) => ({ id, text: it }));
  return [lessonOf(reference(text, steps), isPointing ? `value ${before.length + 1}` : 'none')];
};

/** The same step, typed as a message of its own. */
export const chainInChat: Source = async (stage) => {
  const language = stage.chance.language();
  const links = linksOf(language, stage).filter(
    ({ takes, text }) => takes.length === 0 && !/\.\w/.test(text),
  );
  if (links.length === 0) throw new Unteachable('every step names a file');
  const { text: request, label } = stage.chance.pick(links);
  const files = stage.clutter(language, 1, 0);
  const earlier = afterShowing(Object.keys(files)[0] ?? '');
  const lessons = await stage.play(files, {
    request,
    language,
    earlier,
    replies: { 'follow-up': label },
  });
  return lessons.filter(({ decision }) => decision.name === 'follow-up');
};

/** With other digits, of about the same size. */
function redrawn(result: string, language: Language, { chance }: Stage): string {
  const text = /^[\d.]+$/.test(result) && language === 'de' ? result.replace('.', ',') : result;
  return text.replace(/[1-9]/g, () => String(chance.whole(1, 9)));
}

/** An everyday sum on any step that gave a number. */
function sumAfter(links: Link[], language: Language, stage: Stage): Link {
  const takes = links.filter(({ result }) => /^[\d.]+$/.test(result)).slice(0, 1);
  const [wording, formula = ''] = stage.tidyWording('handed-sum', language);
  const slots = { k: String(stage.chance.whole(3, 95)), 1: '{0}' };
  const text = filled(hastily(wording, stage.chance), slots);
  return { text, takes, label: '', result: '', formula: filled(formula, slots) };
}

export const handedCalculation: Source = (stage) => {
  const language = stage.chance.language();
  const sums = Array.from({ length: 8 }).flatMap(() => linksOf(language, stage));
  const all = stage.chance.is(0.3) ? [sumAfter(sums, language, stage)] : sums;
  const link = all.find(({ formula, takes }) => formula && takes.length > 0);
  if (!link) throw new Unteachable('no step computes');
  const handed = link.takes.map(({ text, result }): Handed => ({
    step: text,
    value: redrawn(result, language, stage),
  }));
  const figures = handed.map(({ value }, at) => [at, numbersIn(value, language)[0]?.plain]);
  // Where the order makes no difference, there is one right reply: that of the steps.
  const formula = link.formula.replace(/^\{1\} ([+*]) \{0\}$/, '{0} $1 {1}');
  const calculation = filled(formula, Object.fromEntries(figures) as Record<string, string>);
  return stage.play(stage.anyFiles(language), {
    ...{ request: link.text, language, handed, earlier: [] },
    replies: { route: 'calculate', calculation },
  });
};
