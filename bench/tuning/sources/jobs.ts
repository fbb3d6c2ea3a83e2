/** The jobs that need the model row by row. */
import Papa from 'papaparse';
import { UNKNOWN } from '../../../workers/agent/decisions/decision.ts';
import { wordSpans } from '../../../workers/agent/decisions/spans.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import type { Question } from '../../../workers/contracts/events.ts';
import { meaningsOf } from '../../../workers/contracts/grammar.ts';
import { cellsOf } from '../cells.ts';
import type { Chance } from '../chance.ts';
import type { Scene, Teacher } from '../episode.ts';
import { filled, inLanguage, listIn } from '../material.ts';
import { fileName } from '../sheet.ts';
import type { Source } from '../stage.ts';

export const REST = { en: ['Other', 'Misc', 'Rest'], de: ['Sonstiges', 'Andere', 'Rest'] };
const HEADINGS = {
  en: ['Text', 'Description', 'Details', 'Item'],
  de: ['Text', 'Beschreibung', 'Eintrag'],
};

function listed(items: string[], language: Language, chance: Chance): string {
  const joint = chance.pick([
    ', ',
    ...listIn(inLanguage(language, [' and ;  or ; , and ', ' und ;  oder '])),
  ]);
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(joint);
}

/** The grammar cannot end a list that a comma follows. The goal is taught all the same. */
const listing =
  (items: string[]): Teacher =>
  ({ decision: { grammar } }) =>
    grammar && meaningsOf(grammar, items.join(', ')) ? items.join(', ') : null;

/** Answers the first few of a job's questions. */
const answering =
  (most: number, answer: (question: Question) => string | null): Teacher =>
  ({ progress: { stage } }: Scene) => {
    const question =
      stage.kind === 'job' && stage.values.length < most && stage.questions[stage.values.length];
    return question ? answer(question) : null;
  };

export const categories: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const money = material.categories.filter((block) => block.lines('kind').length > 6);
  const block = chance.pick(money.length > 0 && chance.is(0.4) ? money : material.categories);
  const kinds = chance.shuffled(block.lines('kind'));
  const count = chance.whole(2, kinds.length);
  const rest = count < kinds.length && chance.is(0.6) ? chance.pick(REST[language]) : null;
  const isLower = chance.is(0.4);
  const cased = (name: string) => (isLower ? name.toLowerCase() : name);
  const names = kinds
    .slice(0, count)
    .map((kind) => cased(chance.pick(listIn(inLanguage(language, kind)))));
  const items = chance.some(
    kinds.flatMap((kind, at) => {
      const name = names[at] ?? (rest && at === count ? cased(rest) : null);
      return name
        ? listIn(kind[2]).map((text) => ({
            text: chance.is(0.03) ? `${text} ${stage.order(language)}` : text,
            name,
          }))
        : [];
    }),
    6,
  );
  const all = [...names, ...(rest ? [cased(rest)] : [])];
  const things = inLanguage(language, block.head);
  const file = fileName(things, 'csv', chance);
  const csv = Papa.unparse({
    fields: ['Nr', chance.pick(HEADINGS[language])],
    data: items.map(({ text }, row) => [row + 1, text]),
  });
  return stage.play(
    { ...stage.clutter(language, 0, chance.whole(0, 1)), [file]: csv },
    {
      language,
      request: stage.say('categorise', language, {
        things,
        file,
        list: listed(all, language, chance),
      }),
      replies: {
        goal: 'categories',
        'list-items': listing(all),
        category: answering(
          2,
          ({ about }) =>
            items.find(({ text }) => text.startsWith(about.slice(0, 100)))?.name ?? null,
        ),
      },
    },
  );
};

export const extraction: Source = (stage) => {
  const { chance, material } = stage;
  const block = chance.pick(material.forms);
  const [tongue, things = ''] = block.head;
  const written = tongue === 'de' ? 'de' : 'en';
  const language = chance.is(0.2) ? chance.language() : written;
  const fields = block.lines('field');
  const documents = [1, 2].map((number) => {
    const values = Object.fromEntries(
      fields.map(([slot = '', , , spec = '']) => [
        slot,
        cellsOf(spec, 1, written, chance)[0]?.text,
      ]),
    );
    const lines = block.lines('line').map((line) => filled(line.join(' | '), values));
    if (chance.is(0.08)) lines.splice(chance.whole(1, lines.length), 0, stage.order(written));
    return { name: fileName(`${things} ${number}`, 'txt', chance), text: lines.join('\n'), values };
  });
  const nameOf = (names: (string | undefined)[]) =>
    chance.pick(listIn(inLanguage(language, names)));
  const asked = chance.shuffled([
    ...chance
      .some(fields, chance.whole(2, 4))
      .map(([slot = '', ...names]) => ({ slot, name: nameOf(names) })),
    ...block
      .lines('lacks')
      .filter(() => chance.is(0.35))
      .map((names) => ({ slot: '', name: nameOf(names) })),
  ]);
  const names = asked.map(({ name }) => name);
  const saved = stage.newFile('csv', 'xlsx');
  const valueFor = ({ about, field, lines }: Question) => {
    const slot = asked.find(({ name }) => name === field)?.slot ?? '';
    const value = documents.find(({ name }) => name === about)?.values[slot];
    if (value === undefined) return UNKNOWN;
    return (
      lines
        .flatMap((line) => wordSpans(line, 6))
        .find((span) => span === value || `${span}.` === value) ?? null
    );
  };
  const files = Object.fromEntries(documents.map(({ name, text }) => [name, text]));
  return stage.play(
    { ...stage.clutter(language, chance.whole(0, 1), 0), ...files },
    {
      language,
      request: stage.say('extract', language, {
        things,
        new: saved,
        list: listed(names, language, chance),
      }),
      replies: {
        'file-role': `create ${saved}`,
        goal: 'extraction',
        'list-items': listing(names),
        field: answering(2, valueFor),
      },
    },
  );
};
