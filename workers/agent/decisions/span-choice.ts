import type { Passage } from '../../contracts/answer.ts';
import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { echoedIn, tellingWords } from '../text/echoes.ts';
import { isAmong, isCommon, wordsOf } from '../text/words.ts';
import { constrained } from './constrained.ts';
import { UNKNOWN, type Coaching, type Decision, type Prompt, type Reading } from './decision.ts';
import { wordSpans } from './spans.ts';

export type Excerpt = Pick<Passage, 'file' | 'heading' | 'text'>;

const LONGEST_SPAN = 8;

const promptFor = (lines: string[], request: string): Prompt => ({
  evidence: lines,
  task: `Question: ${request}`,
});

/** Each excerpt with the number of the subject's words in it, and the words that none has. */
export function withEchoes(excerpts: Excerpt[], subject: string) {
  const asked = tellingWords(subject);
  const echoes = excerpts.map(({ heading, text }) => echoedIn(`${heading} ${text}`, asked));
  const titled = echoedIn(excerpts.map(({ file }) => file).join(' '), asked);
  const missing = asked.filter((word) => ![titled, ...echoes].some((some) => some.includes(word)));
  return {
    lines: excerpts.map(({ text }, at) => `(${echoes[at]?.length}) ${text}`),
    missing: `Missing: ${missing.join(' ')}`.trimEnd(),
  };
}

const COACHING: Coaching = {
  instructions: `Answer with a few words from the text, or with: ${UNKNOWN}.`,
  // No answer comes last, and two cross languages: else the model takes the last line's number.
  examples: [
    {
      prompt: promptFor(
        ['Der Zaun ist alt.', 'Herr Maas streicht den Zaun.', 'Der Zaun kostet 900 Euro.'],
        'Wer streicht den Zaun?',
      ),
      reply: 'Herr Maas',
    },
    {
      prompt: promptFor(['The van seats nine.', 'Rent is due today.'], 'Who wrote the poem?'),
      reply: UNKNOWN,
    },
    {
      prompt: promptFor(
        ['Der Hund wiegt 12 kg.', 'Der Hund bellt oft.', 'Futter kostet 30 Euro.'],
        'How heavy is the dog?',
      ),
      reply: '12 kg',
    },
    {
      prompt: promptFor(
        ['Lunch is at 12.', 'The lake is 3 km away.', 'We have 20 chairs.'],
        'Wie weit ist es zum See?',
      ),
      reply: '3 km',
    },
  ],
};

/**
 * The model names the words that answer the question, and code quotes the excerpt that holds them.
 * Small models do that far better than they pick one by its number.
 */
export function spanChoice<T extends Excerpt>(
  name: string,
  { request, subject }: Situation,
  excerpts: T[],
  interpret: (picked: T | null) => Reading,
): Decision {
  const asked = wordsOf(request).filter((word) => !isCommon(word));
  // A span that repeats the question answers nothing, and a small model is drawn to it.
  const isNews = (span: string) => !wordsOf(span).some((word) => isAmong(word, asked));
  const among = (isAllowed: (span: string) => boolean) => {
    const spans = excerpts.flatMap((excerpt) => {
      const some = wordSpans(excerpt.text, LONGEST_SPAN).filter(isAllowed);
      return (some.length > 0 ? some : [excerpt.text]).map((span) => literal(span, excerpt));
    });
    return constrained<T | null>({
      name,
      prompt: promptFor(
        excerpts.map(({ text }) => text),
        request,
      ),
      grammar: choice([literal(UNKNOWN, null), ...spans]),
      coaching: COACHING,
      maxTokens: 120,
      callable: [],
      interpret: ([picked = null]) => interpret(picked),
      reminder: `Reply with a few words copied from the text, or with: ${UNKNOWN}.`,
    });
  };
  return {
    ...among(isNews),
    whenTuned() {
      const decision = among(() => true);
      const { lines, missing } = withEchoes(excerpts, subject);
      // Told the question first, the model reads each excerpt with it in mind.
      const evidence = [decision.prompt.task, ...lines, missing];
      return { ...decision, prompt: { ...decision.prompt, evidence } };
    },
  };
}
