/** A list of guests or other people, drawn from the material. */
import Papa from 'papaparse';
import type { Language } from '../../workers/contracts/answer.ts';
import { Unteachable } from './episode.ts';
import { filled, listIn } from './material.ts';
import { fileName } from './sheet.ts';
import type { Stage } from './stage.ts';

const NAMES = listIn('Adler; Bianchi; Cohen; Dubois; Eze; Farkas; Gomez; Haas; Ivanov; Kaya; Lund');

/** A table, and who of it is meant: in words, and as a query. The words ask for the `count`, or say `whom`. */
export function drawRoll(use: 'count' | 'whom', language: Language, stage: Stage) {
  const { chance } = stage;
  const word = (intent: string) => stage.tidyWording(`roll-${intent}`, language);
  const [stem, spoken = ''] = word('file');
  const [[size], [reply, answers], [group, kinds]] = [word('size'), word('reply'), word('group')];
  const [hasSize, hasReply] = [chance.is(0.7), chance.is(0.75)];
  const whom = chance.pick(['all', 'group', 'coming', 'coming', 'coming', 'absent']);
  const [replies, groups] = [listIn(answers), listIn(kinds)];
  const names = chance.some(NAMES, chance.whole(7, NAMES.length));
  const mixed = (values: string[]) =>
    chance.shuffled(names.map((_, at) => values[at % values.length] ?? ''));
  const optional: [isThere: boolean, heading: string, cells: string[]][] = [
    [hasSize, size, names.map(() => String(chance.whole(1, 6)))],
    [hasReply || whom === 'absent', reply, mixed(replies)],
    [whom === 'group' || chance.is(0.4), group, mixed(groups)],
    [chance.is(0.2), word('other')[0], names.map(() => String(chance.whole(5, 70)))],
  ];
  const columns = chance.shuffled(optional.filter(([isThere]) => isThere));
  if (columns.length === 0) throw new Unteachable('a list of names is no table');
  const fields = [word('name')[0], ...columns.map(([, heading]) => heading)];
  const data = names.map((name, at) => [name, ...columns.map(([, , cells]) => cells[at])]);
  const [file, value] = [fileName(stem, 'csv', chance), chance.pick(groups)];
  const conditions: Record<string, string | false> = {
    group: `[${group}] = '${value}'`,
    coming: hasReply && `[${reply}] = '${replies[0]}'`,
    absent: `[${reply}] = '${replies[1]}'`,
  };
  const [wording, counts] = word(`${use}-${whom}`);
  const figure = hasSize && !counts ? `total: SELECT SUM([${size}])` : 'count: SELECT COUNT(*)';
  return {
    files: { [file]: Papa.unparse({ fields, data }) },
    file,
    text: filled(wording, { file: chance.is(0.35) ? file : spoken, value }),
    query: `${figure} FROM t${conditions[whom] ? ` WHERE ${conditions[whom]}` : ''}`,
  };
}
