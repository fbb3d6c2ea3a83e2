/** The words of a request that the model needs for one piece of code. A small one is misled by any others. */
import { fileMentions } from '../context/file-names.ts';
import type { Situation } from '../context/situation.ts';
import { signaturesIn, type Call } from './calls.ts';
import { isPage, isScript } from './languages.ts';

export interface Brief {
  text: string;
  /** The functions that it asks for. */
  signatures: Call[];
}

export const sentencesOf = (text: string) =>
  text
    .split(/(?<=[^\d\s][.!?]|[ (]\d+[.!?])\s+(?=[\p{Lu}]|[\p{L}\w]+\(|\S+\.\w+)|\n+/u)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

const asksForCode = (sentence: string) =>
  signaturesIn(sentence).length > 0 ||
  fileMentions(sentence, []).absent.some((file) => isScript(file) || isPage(file));

/** What a request of several steps says before it asks for any code. That holds for all of them. */
export function backgroundOf({ plan, request }: Situation): string[] {
  const sentences = sentencesOf(plan?.subtasks[0]?.text ?? '');
  return sentences
    .slice(0, Math.max(sentences.findIndex(asksForCode), 0))
    .filter((sentence) => !request.includes(sentence) && !sentence.endsWith(':'));
}

/** One for each sentence that brings in a function that is not `known`, with those that follow it. */
export function briefsIn(request: string, known: string[] = []): Brief[] {
  const all = signaturesIn(request);
  const fresh = all.filter(({ name }) => !known.includes(name));
  const wanted = fresh.length > 0 ? fresh : all;
  const opening: string[] = [];
  const groups: { sentences: string[]; signatures: Call[] }[] = [];
  for (const sentence of sentencesOf(request)) {
    const open = wanted.filter((it) => !groups.some(({ signatures }) => signatures.includes(it)));
    const signatures = open.filter(({ text }) => sentence.includes(text));
    if (signatures.length > 0) groups.push({ sentences: [], signatures });
    (groups.at(-1)?.sentences ?? opening).push(sentence);
  }
  if (groups.length < 2) return [{ text: request, signatures: wanted }];
  const common = opening.filter((sentence) => !asksForCode(sentence));
  return groups.map(({ sentences, signatures }) => ({
    text: [...common, ...sentences].join(' '),
    signatures,
  }));
}

/** "In a.js, add f(x), which …" becomes "Write a function f(x), which …": the file's name would become the function's. */
export function plainly({ text, signatures: [first] }: Brief, file: string): string {
  const sentences = sentencesOf(text).map((sentence) => {
    const at = first ? sentence.indexOf(first.text) : -1;
    const [before, rest] = [sentence.slice(0, at), sentence.slice(at)];
    const isLeadIn = at >= 0 && !/\d|,.*,/.test(before.replace(file, '')) && before.length < 70;
    if (!isLeadIn || / (?:that|which) |, d(?:ie|as) /.test(before)) return sentence;
    return `Write a function ${rest.replace(/\)`?/, at < 2 ? ') that' : ')')}`;
  });
  const place = String.raw`(?:,? (?:and|und) \p{L}+ (?:it|sie|es|ihn))?(?: (?:in|into|to|as|als|named|called|namens))? `;
  const name = file.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const unnamed = sentences.join(' ').replace(new RegExp(place + name, 'gu'), '');
  return unnamed.replace(file, isPage(file) ? 'The page' : 'The script');
}
