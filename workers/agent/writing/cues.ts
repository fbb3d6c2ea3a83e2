/**
 * Words that make the manner worth asking for, where the route has not led there. They settle
 * nothing. An untuned model is offered only the manners that they point to.
 */
import { wordsOf } from '../text/words.ts';
import { languageNamed } from './languages.ts';

const CUES = {
  summarise:
    /\b(?:summ?[ae]r\w*|sum(?: \w+){0,4} up|gist|tl ?dr|recap\w*|digest|condense|shorten|boil|nutshell|overview|outline|abstract|rundown|(?:key|main|important) \w+|short(?:er)?|briefly|in brief|takeaways?|about$|zusammen(?:fass|gefass|zufass)\w*|fass(?:en?|t)?|kurz(?:e[mnrs]?|fassung)?(?! frage)|kern(?:aussag|punkt|satz)\w*|wichtigst\w*|wesentlich\w*|worum|uberblick|inhaltsangabe|resum\w+|stichpunkt\w*|quintessenz)\b/g,
  translate: /\b(?:transl\w*|ubersetz\w*|dolmetsch\w*|ubertrag\w*)\b/g,
  reply:
    /\b(?:repl(?:y|ies)|respon[ds]e?|answer|(?:write|get) back|(?:be)?antwort\w*|zuruck\w*schreib\w*|schreib\w*(?: \w+){0,4} zuruck|erwider\w*)\b/g,
};

export type Writing = keyof typeof CUES;

export const WRITINGS: Writing[] = ['summarise', 'translate', 'reply'];

const plainly = (text: string) => wordsOf(text).join(' ');

export function writingsIn(instruction: string): Writing[] {
  const words = plainly(instruction);
  const isCued = (manner: Writing) =>
    words.search(CUES[manner]) >= 0 ||
    (manner === 'translate' && words.split(' ').some(languageNamed));
  return WRITINGS.filter(isCued);
}

/** The folded words that are neither a cue nor the name of a language. */
export const besideCues = (instruction: string) =>
  wordsOf(
    Object.values(CUES).reduce((rest, cue) => rest.replace(cue, ' '), plainly(instruction)),
  ).filter((word) => !languageNamed(word));

export const speaksOfNoting = (request: string) =>
  /:|\b(?:not[ei]\w*|jot|down|save|record|keep|list\w*|memo|file|that|saying|auf\w*schreib\w*|auf|fest\w*|speicher\w*|datei|dass|\w*zettel|\w+liste)\b/i.test(
    request,
  );

export const speaksOfFiles = (request: string) =>
  /\b(?:files|documents|folder|workspace|dateien|dokumente|unterlagen|ordner)\b/i.test(request);
