import { answerFrom, type Answer, type Language, type Passage } from '../../contracts/answer.ts';
import type { Situation } from '../context/situation.ts';
import { counted, type Wording } from '../text/language.ts';
import { areAkin, isCommon, wordsOf } from '../text/words.ts';
import { chosen, type Decision } from './decision.ts';
import { spanChoice } from './span-choice.ts';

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

const holds = (word: string, part: string) =>
  word === part || (part.length > 3 && word.includes(part));

function quoting(passage: Passage, shown: Passage[], asked: string[], language: Language): Answer {
  const words = wordsOf(`${passage.heading} ${passage.text}`).filter(
    (word) => word.length > 2 && !isCommon(word),
  );
  const isClose = words.some((word) =>
    asked.some((other) => areAkin(word, other) || holds(other, word) || holds(word, other)),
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

/** Which of the passages that search found answers the question. */
export function pickPassage(situation: Situation, passages: Passage[]): Decision {
  const { request, language } = situation;
  const asked = wordsOf(request).filter((word) => !isCommon(word));
  return spanChoice('passage', situation, passages, (passage) => {
    const answer = passage
      ? quoting(passage, passages, asked, language)
      : nothingFound(language, passages);
    return chosen({ kind: 'conclude', answer });
  });
}
