/** The demo responder's keyword rules. Nothing else in Loupe guesses from keywords. */
import type { CompletionRequest } from '../../contracts/completion.ts';
import type { Grammar } from '../../contracts/grammar.ts';
import { replyOnMemory, SHORT_SPAN } from './demo-memory.ts';
import { replyOnPlans } from './demo-planning.ts';

/** If the request matches the first, a reply that matches the second is likelier. */
const HINTS: [request: RegExp, reply: RegExp][] = [
  [/workstation|command|befehl/i, /^run /],
  [/^\W*(hallo|hello|hi|hey|guten|good|dank|thank)/i, /^chat$/],
  [/^\W*(hallo|hello|hi|hey|guten|good)\b/i, /^greet$/],
  [/dank|thank/i, /^thank$/],
  [/can you do|who are you|kannst du\W*$|wer bist du|^\W*(help|hilfe)\W*$/i, /^(chat|help)$/],
  [/^\W*(status|stand)\W*$/i, /^(chat|status)$/],
  [/^\W*(begin|start|go|los|beginne?)\W*$/i, /^(chat|begin)$/],
  [/summari|zusammen/i, /^(summarise$|read )/],
  [/translat|übersetz/i, /^(translate$|read )/],
  [/reply|antwort/i, /^reply$/],
  [/delete|lösch/i, /^(delete$|read )/],
  [/rename|benenn/i, /^rename$/],
  [/dateien|files/i, /^files$/],
  [/inhalt|steht in|zeig|öffne|lies|content|what is in|show|open|read/i, /^(read|open|show:) /],
  [/schreib|speicher|erstell|notier|write|save|create/i, /^(write|create) /],
  [/diagramm|chart|plot/i, /^chart/],
  [/dashboard|bericht|report/i, /^dashboard/],
  [/[ck]ategor/i, /^categor/],
  [/python|javascript|```/i, /^program$/],
  [/wie viele|anzahl|how many|count/i, /^count:/],
  [/summe|gesamt|total|sum\b/i, /^total:/],
  [/schnitt|mittel|average|mean/i, /^average:/],
  [/höchst|größt|maxim|highest|largest/i, /^highest: SELECT MAX/],
  [/niedrigst|kleinst|minim|lowest|smallest/i, /^lowest: SELECT MIN/],
  [/häufigst|most common/i, /^most common:/],
  [/\b(mal|times|multipl|von|of)/i, /^ \* $/],
  [/teil|divid/i, /^ \/ $/],
  [/minus|subtra/i, /^ - $/],
  [/groß|maße|size|big|large/i, /^\d.*\d+ [cm]?m$/],
];

const FREE_TEXT = [
  'I am the demo responder: keyword rules, not a model.',
  'Ich bin der Demo-Modus: Stichwortregeln, kein Modell.',
].join('\n');

interface Scored {
  text: string;
  score: number;
}

function best(grammar: Grammar, scoreOf: (text: string) => number): Scored {
  if (grammar.kind === 'literal') return { text: grammar.text, score: scoreOf(grammar.text) };
  if (grammar.kind === 'run') return { text: '0', score: 0 };
  if (grammar.kind === 'repeat') return { text: '', score: 0 };
  if (grammar.kind === 'choice') {
    return grammar.options
      .map((option) => best(option, scoreOf))
      .reduce((leader, option) => (option.score > leader.score ? option : leader));
  }
  return grammar.parts
    .map((part) => best(part, scoreOf))
    .reduce((all, part) => ({ text: all.text + part.text, score: all.score + part.score }), {
      text: '',
      score: 0,
    });
}

/** The reply that the grammar allows and the rules like best. */
export function replyByRules({ messages, grammar }: CompletionRequest): string {
  if (!grammar) return FREE_TEXT;
  const settled = replyOnPlans(messages, grammar) ?? replyOnMemory(messages, grammar);
  if (settled !== undefined) return settled;
  const prompt =
    messages.findLast(({ content }) => /^(Request|Question): /m.test(content))?.content ?? '';
  const request = /^(?:Request|Question): (.*)/m.exec(prompt)?.[1] ?? '';
  const found = /^Found: (.*)/m.exec(prompt)?.[1] ?? '';
  const lead = prompt.split('\n')[0] ?? '';
  const hints = HINTS.filter(([cue]) => cue.test(request)).map(([, reply]) => reply);
  return best(grammar, (text) => {
    if (text.trim() === '') return 0;
    const column = /^\[(\p{L}{3,})[^\]]*\]$/u.exec(text)?.[1]?.toLowerCase();
    return (
      (hints.some((hint) => hint.test(text)) ? 10 : 0) +
      (found.includes(text) && !column ? 8 : 0) +
      (column && request.toLowerCase().includes(column) ? 3 : 0) +
      (text.length > SHORT_SPAN && lead.includes(text) ? 2 : 0) +
      (/^(find:|search )/.test(text) ? 1 : -0.1)
    );
  }).text;
}

/** The tour's replay: a model that takes a file for a tool, and mends that once it is told. */
export function replyByScript({ messages }: CompletionRequest): string {
  const wasCorrected = messages.at(-2)?.content.includes('"messung"');
  return wasCorrected ? 'read messung.csv' : '{"tool": "messung", "input": {}}';
}
