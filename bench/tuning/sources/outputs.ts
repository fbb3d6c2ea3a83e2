/** The line of a command's output that answers a question. */
import { survey } from '../../../workers/agent/context/situation.ts';
import { UNKNOWN } from '../../../workers/agent/decisions/decision.ts';
import { pickPassage } from '../../../workers/agent/decisions/passage.ts';
import { wordSpans } from '../../../workers/agent/decisions/spans.ts';
import { passagesFor } from '../../../workers/agent/tools/search-files.ts';
import type { Passage } from '../../../workers/contracts/answer.ts';
import { cellsOf } from '../cells.ts';
import { lessonOf, Unteachable, workspaceOf } from '../episode.ts';
import { filled, inLanguage, slotsIn } from '../material.ts';
import { sloppily, varied } from '../sloppy.ts';
import type { Source } from '../stage.ts';

const LONGEST_SPAN = 8;
const MOST_ROWS = 6;

/** The fewest words that hold the answer and that no other line has, as they must point at one. */
function spanIn(line: string, answer: string, passages: Passage[]): string {
  const right = passages.find(({ text }) => text === line);
  if (!right) return UNKNOWN;
  const taken = passages.flatMap((it) => (it === right ? [] : wordSpans(it.text, LONGEST_SPAN)));
  const [span] = wordSpans(line, LONGEST_SPAN)
    .filter((it) => ` ${it}`.includes(answer) && !taken.includes(it))
    .sort((a, b) => a.length - b.length);
  if (span === undefined) throw new Unteachable('another line has the same words');
  return span;
}

export const outputLine: Source = async ({ chance, material }) => {
  const language = chance.language();
  const block = chance.pick(material.outputs);
  const columns = block
    .lines('field')
    .map(([slot = '', spec = '']) => ({ slot, cells: cellsOf(spec, MOST_ROWS, 'en', chance) }));
  const valuesAt = (row: number) =>
    Object.fromEntries(columns.map(({ slot, cells }) => [slot, cells[row]?.text]));
  const textsOf = (key: string) => block.lines(key).map((fields) => fields.join(' | '));
  const isAnswered = chance.is(0.87);
  const ask = chance.pick(block.lines(isAnswered ? 'ask' : 'not'));
  const [wording, answer = ''] = [varied(inLanguage(language, ask), chance), ask[2]];

  // The question is on the first row, wherever that comes to stand.
  const [row] = textsOf('row');
  const isGone = row !== undefined && slotsIn(wording).length > 0 && chance.is(0.08);
  const numbers = Array.from({ length: chance.whole(3, MOST_ROWS) }, (_, at) => at);
  const rows = row ? numbers.slice(isGone ? 1 : 0).map((at) => filled(row, valuesAt(at))) : [];
  const lines = [...textsOf('line').map((it) => filled(it, valuesAt(0))), ...chance.shuffled(rows)];
  const pattern = [...textsOf('line'), ...textsOf('row')].find((it) => it.includes(answer)) ?? '';

  const text = filled(sloppily(wording, language, chance), valuesAt(0));
  // In a program's output, each line stands alone.
  const snapshot = await (await workspaceOf({ 'out.txt': lines.join('\n\n') })).snapshot();
  const { index } = snapshot;
  // Search often misses a line such as "Result: failed", which would leave little to learn from.
  const passages = chance.is(0.4) ? index.passages : passagesFor({ query: text }, index);
  const situation = survey({ text, language, bridge: null, earlier: [] }, snapshot);
  const line = filled(pattern, valuesAt(0)).replace(/\s+/g, ' ');
  const plain = passages.map((it) => ({ ...it, text: it.text.replace(/\s+/g, ' ') }));
  const reply = isAnswered ? spanIn(line, filled(answer, valuesAt(0)), plain) : UNKNOWN;
  return [lessonOf(pickPassage(situation, passages), reply)];
};
