/** The category of one item, without the task around it: each sample has a list of its own. */
import { category } from '../../../workers/agent/decisions/category.ts';
import { clip } from '../../../workers/agent/text/words.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import type { Chance } from '../chance.ts';
import { lessonOf } from '../episode.ts';
import { filled, inLanguage, listIn, nameIn, type Block } from '../material.ts';
import type { Source, Stage } from '../stage.ts';
import { REST } from './jobs.ts';

/** As the tool cuts a row's text. */
const LONGEST_TEXT = 140;
/** The first groups of the material are those that a plan uses where the user names none. */
const USUAL_GROUPS = 9;

function lessonOn(text: string, names: string[], right: string, chance: Chance) {
  const isLower = chance.is(0.25);
  const cased = (name: string) => (isLower ? name.toLowerCase() : name);
  return [
    lessonOf(category([...new Set(names.map(cased))], clip(text, LONGEST_TEXT)), cased(right)),
  ];
}

export const listItem: Source = ({ chance, material }) => {
  const language = chance.language();
  const kinds = chance.shuffled(chance.pick(material.categories).lines('kind'));
  const count = chance.whole(Math.min(3, kinds.length), kinds.length);
  const names = kinds.slice(0, count).map((kind) => nameIn(kind, language, chance));
  const rest = chance.is(0.4) ? [chance.pick(REST[language])] : [];
  const at = chance.whole(0, rest.length > 0 && count < kinds.length ? count : count - 1);
  const all = [...names, ...rest];
  return lessonOn(chance.pick(listIn(kinds[at]?.[2])), all, all[at] ?? '', chance);
};

const keyOf = ({ head: [key = ''] }: Block) => key;
const fieldsOf = (block: Block, key: string) => block.lines(key)[0] ?? [];

/** A row of a bank export, as the tool joins its columns. */
function lineOf(kind: Block, language: Language, stage: Stage): string {
  const { chance } = stage;
  const { person, location } = chance.fakers[language];
  const [payees = [], texts = []] = ['payee', 'text'].map((key) =>
    listIn(inLanguage(language, fieldsOf(kind, key))),
  );
  const way = chance.pick(listIn(kind.head[2]));
  const said = { text: chance.pick(texts), payee: chance.pick(payees) };
  const line = filled(filled(stage.tidyWording(`${way}-line`, language)[0], said), {
    ...{ town: location.city(), name: person.lastName() },
    ...{ ref: String(chance.whole(1e4, 1e9)), branch: String(chance.whole(10, 9999)) },
    day: `${chance.whole(10, 28)}${inLanguage(language, ['/', '.'])}0${chance.whole(1, 9)}`,
  });
  return chance.is(0.25) ? line.toUpperCase() : line;
}

export const bankLine: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.is(0.6) ? 'de' : 'en';
  const groups = material.spending.filter(({ head }) => head.length === 1);
  const kinds = material.spending.filter((it) => !groups.includes(it));
  const isUsual = chance.is(0.2);
  const isIn = (list: Block[], key?: string) => list.some((it) => keyOf(it) === key);
  // A kind beside its own group is the closer fit.
  const listed = isUsual
    ? groups.slice(0, USUAL_GROUPS)
    : chance.shuffled([
        ...chance.some(groups, chance.whole(1, 7)),
        ...chance.some(kinds, chance.whole(1, 5)),
      ]);
  const homeOf = ({ head: [own, group] }: Block) =>
    listed.find((it) => keyOf(it) === own) ?? listed.find((it) => keyOf(it) === group);
  const hasRival = (kind: Block) =>
    !listed.includes(kind) &&
    listIn(fieldsOf(kind, 'near')[0]).some((key) => isIn(listed, key)) &&
    // The usual list leaves no choice but a kind's own group, if it has that.
    !(isUsual && homeOf(kind));
  const clear = kinds.filter((kind) => !hasRival(kind));
  const strays = clear.filter(
    (kind) =>
      !homeOf(kind) &&
      !listed.some(({ head }) => head[1] === kind.head[1]) &&
      // Anything bought in a shop might be called shopping.
      !(isIn(listed, 'shopping') && kind.head[1] === 'groceries'),
  );
  const hasRest = isUsual || chance.is(0.6);
  // By the category first, so that none is likelier for having many kinds.
  const pools = [
    ...listed.map((home) => clear.filter((kind) => homeOf(kind) === home)),
    hasRest ? strays : [],
  ];
  const kind = chance.pick(chance.pick(pools.filter(({ length }) => length > 0)));
  const names = listed.map((it) => {
    const all = listIn(inLanguage(language, fieldsOf(it, 'name')));
    return isUsual ? (all[0] ?? '') : chance.pick(all);
  });
  const rest = isUsual ? (REST[language][0] ?? '') : chance.pick(REST[language]);
  const right = names.find((_, at) => listed[at] === homeOf(kind)) ?? rest;
  const line = lineOf(kind, chance.is(0.12) ? chance.language() : language, stage);
  return lessonOn(line, hasRest ? [...names, rest] : names, right, chance);
};
