/** Which text a request to summarise, translate or answer is about. */
import { extensionOf } from '../../contracts/files.ts';
import { stemWords } from '../context/file-names.ts';
import type { Situation } from '../context/situation.ts';
import { echoedIn } from '../text/echoes.ts';
import { isCommon } from '../text/words.ts';
import { besideCues } from './cues.ts';
import { lastText, type Source } from './history.ts';
import { sentenceForm } from './sentence-form.ts';

const HEAD_CHARACTERS = 300;
const TYPES: Record<string, string> = { pdf: 'pdf', word: 'docx', docx: 'docx' };
/** They speak of some text, and do not say which. */
const ANY_TEXT =
  /^(?:do[ck]ument|file|datei|te?xt|letter|brief|schreiben|e?mail|message|nachricht|arti[ck]e?le?|please|bitte|mal|whole|ganze)[sn]?$/;

const namedDocument = ({ files, named, hinted }: Situation) =>
  files.find(({ kind, name }) => kind === 'document' && [...named, ...hinted].includes(name));

export const isOnTable = (situation: Situation) =>
  situation.named.length > 0 && !namedDocument(situation);

/** "What is the main export?" asks for a fact. "What are the main points?" has nothing else to ask for. */
export function asksForFact({ subject, hinted }: Situation): boolean {
  const titles = hinted.flatMap(stemWords);
  const words = besideCues(subject);
  const isTelling = (word: string) =>
    !isCommon(word) &&
    !ANY_TEXT.test(word) &&
    !Object.hasOwn(TYPES, word) &&
    !titles.includes(word);
  return sentenceForm(subject).asksWhat && words.some(isTelling);
}

/** `hasOwnWords`: the request holds words of its own that may be the text, as in "translate good night". */
export function sourceOf(situation: Situation): { source: Source | null; hasOwnWords: boolean } {
  const named = namedDocument(situation);
  if (named) return { source: { file: named.name }, hasOwnWords: false };
  const words = besideCues(situation.subject).filter((word) => !isCommon(word));
  const type = words.map((word) => TYPES[word]).find((it) => typeof it === 'string');
  const telling = words.filter((word) => !ANY_TEXT.test(word) && !Object.hasOwn(TYPES, word));
  const documents = situation.files.flatMap((file) =>
    file.kind === 'document' && (!type || extensionOf(file.file) === type) ? file : [],
  );
  const titled = documents.filter(
    ({ name, text }) => echoedIn(`${name} ${text.slice(0, HEAD_CHARACTERS)}`, telling).length > 0,
  );
  const only = ([first, second]: typeof documents) =>
    first && !second ? { file: first.name } : null;
  const last = type ? null : lastText(situation.history);
  const isThere = !last || 'text' in last || documents.some(({ name }) => name === last.file);
  return {
    source: only(titled) ?? (isThere ? last : null) ?? only(documents),
    hasOwnWords: telling.length > 0 && titled.length === 0,
  };
}
