/** The demo responder's keyword rules for plans. */
import type { Message } from '../../contracts/completion.ts';
import { spellings, type Grammar } from '../../contracts/grammar.ts';

const ORDER =
  /^(?:show|list|count|total|sum|add|chart|plot|draw|save|export|put|write|make|build|sort|find|tell|remember|wh(?:at|ich|o|en|ere)|how|zeig\w*|zähl\w*|summier\w*|zeichne\w*|speicher\w*|pack\w*|schreib\w*|mach\w*|erstell\w*|sortier\w*|merk\w*|w(?:as|ie|er|ann|o|elche\w?))$/i;

/** By the start of the decision's instructions: the reply that the request's words point to. */
const RULES: [
  instructions: string,
  pick: (request: string, options: string[]) => string | undefined,
][] = [
  ['Copy the word that gives an order', (_, options) => options.find((it) => ORDER.test(it))],
  [
    'Copy the word that points back',
    (_, options) => options.find((it) => /^(it|those|them|these|davon|daraus)$/i.test(it)),
  ],
  [
    'What is to be saved',
    (request) => (/both|all|everything|beide|alles/i.test(request) ? 'all' : 'it'),
  ],
  [
    'A plan is running',
    (request) => {
      if (/\b(skip|no|drop|without|lass|ohne|kein\w*)\b/i.test(request)) return 'skip';
      return /instead|only|statt|lieber|\bnur\b/i.test(request) ? 'change' : 'add';
    },
  ],
  ['Which skill', (request, options) => (request.endsWith('?') ? undefined : options[1])],
  ['Which column says', () => undefined],
];

/** Undefined for any other decision. Where no rule points anywhere, the first option stands. */
export function replyOnPlans(messages: Message[], grammar: Grammar): string | undefined {
  const [, pick] = RULES.find(([start]) => messages[0]?.content.startsWith(start)) ?? [];
  const options = (pick && spellings(grammar, 200)) ?? [];
  const request = /^(?:Request|Text): (.*)/m.exec(messages.at(-1)?.content ?? '')?.[1] ?? '';
  const picked = pick?.(request, options);
  return options.find((option) => option === picked) ?? options[0];
}
