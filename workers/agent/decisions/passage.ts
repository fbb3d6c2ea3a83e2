import { answerFrom, type Answer, type Language, type Passage } from '../../contracts/answer.ts';
import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { counted, type Wording } from '../text/language.ts';
import { areAkin, isCommon, wordsOf } from '../text/words.ts';
import { constrained } from './constrained.ts';
import { chosen, UNKNOWN, type Coaching, type Decision, type Prompt } from './decision.ts';
import { wordSpans } from './spans.ts';

const QUOTED: Wording<[Passage]> = {
  en: ({ file, line, page }) =>
    `Quoted word for word from ${file}, ${page ? `page ${page}` : `line ${line}`}.`,
  de: ({ file, line, page }) =>
    `Wörtlich zitiert aus ${file}, ${page ? `Seite ${page}` : `Zeile ${line}`}.`,
};
const NOT_FOUND = {
  en: 'I found nothing on that in the files.',
  de: 'Dazu habe ich in den Dateien nichts gefunden.',
};
const SEARCHED: Wording<[number]> = {
  en: (count) =>
    `Searched the documents; the model looked at ${counted(count, 'passage', 'passages')}.`,
  de: (count) =>
    `Dokumente durchsucht; das Modell hat ${counted(count, 'Stelle', 'Stellen')} angesehen.`,
};

const LOOSE = {
  en: 'The files may not say. This is the model’s closest guess, though it shares no word with your question:',
  de: 'Vielleicht steht es nicht in den Dateien. Das Modell tippt auf diese Stelle, die aber kein Wort mit deiner Frage teilt:',
};

export function nothingFound(language: Language, passages: Passage[]): Answer {
  return answerFrom({
    text: NOT_FOUND[language],
    basis: SEARCHED[language](passages.length),
    evidence: passages.length > 0 ? { kind: 'passages', passages } : null,
  });
}

function quoting(passage: Passage, shown: Passage[], asked: string[], language: Language): Answer {
  const words = wordsOf(`${passage.heading} ${passage.text}`).filter(
    (word) => word.length > 3 && !isCommon(word),
  );
  const isClose = words.some((word) =>
    asked.some(
      (other) =>
        areAkin(word, other) || other.includes(word) || (other.length > 3 && word.includes(other)),
    ),
  );
  return answerFrom({
    ...(isClose
      ? { text: passage.text }
      : { text: LOOSE[language], body: { kind: 'passages', passages: [passage] } }),
    value: passage.text,
    basis: QUOTED[language](passage),
    evidence: {
      kind: 'passages',
      passages: [passage, ...shown.filter((other) => other !== passage)],
    },
  });
}

const promptFor = (lines: string[], request: string): Prompt => ({
  evidence: lines,
  task: `Question: ${request}`,
});

const LONGEST_SPAN = 8;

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
 * The model names the words that answer the question, and code quotes the passage that holds them.
 * Small models do that far better than they pick a passage by its number.
 */
export function pickPassage({ request, language }: Situation, passages: Passage[]): Decision {
  const asked = wordsOf(request).filter((word) => !isCommon(word));
  // A span that repeats the question answers nothing, and a small model is drawn to it.
  const isNews = (span: string) =>
    !wordsOf(span).some((word) => asked.some((other) => areAkin(word, other)));
  const among = (isAllowed: (span: string) => boolean) => {
    const spans = passages.flatMap((passage) => {
      const some = wordSpans(passage.text, LONGEST_SPAN).filter(isAllowed);
      return (some.length > 0 ? some : [passage.text]).map((span) => literal(span, passage));
    });
    return constrained<Passage | null>({
      name: 'passage',
      prompt: promptFor(
        passages.map(({ text }) => text),
        request,
      ),
      grammar: choice([literal(UNKNOWN, null), ...spans]),
      coaching: COACHING,
      maxTokens: 120,
      callable: [],
      interpret: ([passage]) =>
        chosen({
          kind: 'conclude',
          answer: passage
            ? quoting(passage, passages, asked, language)
            : nothingFound(language, passages),
        }),
      reminder: `Reply with a few words copied from the text, or with: ${UNKNOWN}.`,
    });
  };
  return {
    ...among(isNews),
    whenTuned() {
      const decision = among(() => true);
      // Told the question first, the model reads each passage with it in mind.
      const evidence = [decision.prompt.task, ...passages.map(({ text }) => `- ${text}`)];
      return { ...decision, prompt: { ...decision.prompt, evidence } };
    },
  };
}
