/** The usual agent loop: tools in the prompt, one example, free replies and a lenient parser. */
import Papa from 'papaparse';
import type { Message } from '../../workers/contracts/completion.ts';
import { shown, type Baseline } from './baseline.ts';

const STEPS = 4;

const OPENING: Message[] = [
  {
    role: 'system',
    content: [
      'Answer the question with these tools, one call a reply:',
      'read() gives the table.',
      'filter("column", "text") gives the rows whose column holds the text, and their number.',
      'sum("column") adds a column up.',
      'answer("value") ends the task with the bare name or number.',
    ].join('\n'),
  },
  { role: 'user', content: 'File: fruit.csv\nQuestion: which has more crates?' },
  { role: 'assistant', content: 'read()' },
  { role: 'user', content: 'Fruit,Crates\npear,4\nplum,9' },
  { role: 'assistant', content: 'answer("plum")' },
];

function resultOf(tool: string, [column = '', text = '']: string[], csv: string): string {
  if (tool === 'read') return shown(csv);
  const [head = [], ...rows] = Papa.parse<string[]>(csv.trim(), { delimiter: ',' }).data;
  const at = head.findIndex((name) => name.toLowerCase() === column.toLowerCase());
  if (at < 0) return `There is no such column. The columns are: ${head.join(', ')}.`;
  if (tool === 'sum')
    return String(rows.reduce((sum, row) => sum + (Number(row[at]?.replaceAll(',', '')) || 0), 0));
  const found = rows.filter((row) => row[at]?.toLowerCase().includes(text.toLowerCase()));
  return `${found.length} rows:\n${shown(Papa.unparse([head, ...found]))}`;
}

export const toolLoop: Baseline = {
  name: 'plain tool loop',
  async answer({ question, file, csv }, chat) {
    const messages: Message[] = [
      ...OPENING,
      { role: 'user', content: `File: ${file}\nQuestion: ${question}` },
    ];
    for (let step = 0; step < STEPS; step++) {
      const reply = await chat(messages, 48);
      const [call, tool, given = ''] = /\b(read|filter|sum|answer)\((.*)\)/.exec(reply ?? '') ?? [];
      if (!call || !tool) return reply;
      const values = (
        Papa.parse<string[]>(given.replaceAll(', ', ','), { delimiter: ',' }).data[0] ?? []
      ).map((it) => it.replace(/^'|'$/g, ''));
      if (tool === 'answer') return values.join(', ');
      messages.push(
        { role: 'assistant', content: call },
        { role: 'user', content: resultOf(tool, values, csv) },
      );
    }
    return null;
  },
};
