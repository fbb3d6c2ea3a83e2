/** The steps that requests are made of. */
import type { Language } from '../../../workers/contracts/answer.ts';
import { kindOf } from '../cells.ts';
import { Unteachable } from '../episode.ts';
import { filled, inLanguage, listIn } from '../material.ts';
import type { Sheet, SheetColumn } from '../sheet.ts';
import { hastily } from '../sloppy.ts';
import type { Stage } from '../stage.ts';
import { tableTask } from '../table-task.ts';
import type { Part } from './planned.ts';

type Step = Extract<Part, { kind: 'step' }>;

const ALONE = { 'follow-up': 'none', reference: 'none' };

const FORMATS = {
  en: 'Excel; a Word file; CSV; an HTML page; a spreadsheet; Markdown; a Word document; an Excel file; a CSV file',
  de: 'Excel; Word-Datei; CSV; HTML-Seite; Exceltabelle; Markdown; Word-Dokument; Excel-Datei; CSV-Datei',
};

export function slotsFor({ columns, file }: Sheet, language: Language, stage: Stage) {
  const { chance } = stage;
  const any = (...wanted: RegExp[]) =>
    wanted.flatMap((kind) => chance.shuffled(columns).filter((it) => kind.test(kindOf(it.spec))));
  const [figure] = any(/int|decimal|money/, /rank|year/, /./);
  const [group, label = group] = any(/kinds/, /person|names|company|city|country/, /./);
  if (!figure || !group || !label) throw new Unteachable('the table has no columns');
  const nameOf = ({ heading }: SheetColumn) => {
    const name = heading.replaceAll('_', ' ').replace(/ \(.*/, '');
    return language === 'en' ? name.toLowerCase() : name;
  };
  const [value = '', value2 = value] = new Set(chance.shuffled(group.cells).map((it) => it.text));
  const kinds = chance.some(chance.pick(stage.material.categories).lines('kind'), 4);
  const [last, ...others] = kinds.map((it) => chance.pick(listIn(inLanguage(language, it))));
  return {
    ...{ file, figure: nameOf(figure), group: nameOf(group), label: nameOf(label), value, value2 },
    new: stage.newFile('csv', 'xlsx', 'docx', 'md', 'html'),
    report: stage.newFile('docx', 'docx', 'html', 'md'),
    format: chance.pick(listIn(FORMATS[language])),
    list: `${others.join(', ')} ${inLanguage(language, ['and', 'und'])} ${last}`,
    n: String(chance.whole(2, 12)),
    number: String(chance.whole(2, 99) * chance.pick([1, 10, 100])),
    year: String(chance.whole(2015, 2026)),
  };
}

/** One of the domain's own requests. */
export function questionOn(sheet: Sheet, language: Language, { chance }: Stage): Step {
  const key = chance.is(0.15) ? 'chart' : 'ask';
  const fields = chance.pick(sheet.domain.lines(key));
  const pattern = { wording: inLanguage(language, fields), reply: fields[2] ?? '' };
  const text = tableTask(pattern, sheet, language, chance).request;
  const replies = { goal: key === 'chart' ? 'chart' : 'answer', ...ALONE };
  return { kind: 'step', text, replies, asksAtOnce: false };
}

const REPLIES: Record<string, (label: string, takes?: string) => Step['replies']> = {
  'own-step': (goal) => ({ goal, ...ALONE }),
  'next-step': (goal, takes = 'earlier') => ({
    goal,
    'follow-up': 'earlier',
    reference: takes === 'open' ? undefined : takes,
  }),
  'further-figure': () => ({ goal: 'answer', ...ALONE }),
  'keep-two': () => ({ delivery: 'all', goal: 'answer' }),
  'first-deliverable': () => ({}),
  keep: (delivery) => ({ delivery, goal: 'answer' }),
};

/** Now and then with words after it that only say how it is to be done. */
export function stepOf(intent: string, sheet: Sheet, language: Language, stage: Stage): Step {
  const { chance } = stage;
  const [wording, label = '', takes] = stage.tidyWording(intent, language);
  const [tail, fits] = stage.tidyWording('tail', language);
  const hasTail = fits === (intent === 'keep' ? 'file' : label) && !wording.endsWith('?');
  const whole = hasTail && chance.is(0.5) ? wording + tail.replace(/^(?=\p{L})/u, ' ') : wording;
  const text = filled(hastily(whole, chance), slotsFor(sheet, language, stage));
  return { kind: 'step', text, replies: REPLIES[intent]?.(label, takes) ?? {}, asksAtOnce: true };
}

/** A task tends to begin with work, and to end with a file. */
export function stepsOn(sheet: Sheet, count: number, language: Language, stage: Stage): Step[] {
  const { chance } = stage;
  return Array.from({ length: count }, (_, at) => {
    if (at > 0 && chance.is(at === count - 1 ? 0.5 : 0.12))
      return stepOf(at > 1 && chance.is(0.25) ? 'keep-two' : 'keep', sheet, language, stage);
    if (at > 0 && chance.is(0.45)) return stepOf('next-step', sheet, language, stage);
    if (at > 0 && chance.is(0.14)) return stepOf('further-figure', sheet, language, stage);
    if (at === 0 && chance.is(0.12)) return stepOf('first-deliverable', sheet, language, stage);
    return chance.is(0.4)
      ? questionOn(sheet, language, stage)
      : stepOf('own-step', sheet, language, stage);
  });
}
