/** The words of a request that the model needs for one piece of code. A small one is misled by any others. */
import { fileMentions } from '../context/file-names.ts';
import type { Situation } from '../context/situation.ts';
import { clip, literally } from '../text/words.ts';
import { signaturesIn, type Call } from './calls.ts';
import { isPage, isScript } from './languages.ts';

export interface Brief {
  text: string;
  /** The function that it asks for. */
  signature?: Call | undefined;
}

const LONGEST_DUTY = 140;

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

/** One for each function that is not `known`: the sentences that name it, and those that follow them. */
export function briefsIn(request: string, known: string[] = []): Brief[] {
  const all = signaturesIn(request);
  const fresh = all.filter(({ name }) => !known.includes(name));
  const wanted = fresh.length > 0 ? fresh : all;
  if (wanted.length < 2) return [{ text: request, signature: wanted[0] }];
  const briefs = wanted.map((signature) => ({ signature, sentences: [] as string[] }));
  let meant: typeof briefs | undefined;
  for (const sentence of sentencesOf(request)) {
    const named = briefs.filter(({ signature }) => sentence.includes(`${signature.name}(`));
    // A function that was described before is only used here.
    const undescribed = named.filter(({ signature }) => sentence.includes(signature.text));
    const [unheard] = undescribed.filter((it) => !it.sentences.join().includes(it.signature.text));
    if (named.length > 0) meant = named.slice(unheard ? named.indexOf(unheard) : 0);
    for (const brief of meant ?? (asksForCode(sentence) ? [] : briefs))
      brief.sentences.push(sentence);
  }
  return briefs.map(({ signature, sentences }) => ({ text: sentences.join(' '), signature }));
}

/** Of a request for several files, the part on one. The names stand before their parts, or all after them. */
export function shareOf(request: string, file: string, files: string[]): string {
  const places = files.map((it) => request.indexOf(it)).sort((a, b) => a - b);
  const [first = -1, second] = places;
  if (first < 0 || second === undefined) return request;
  const at = request.indexOf(file);
  const code = signaturesIn(request).map(({ index }) => index);
  if (code.some((index) => index < first) && !code.some((index) => index > Math.max(...places))) {
    const last = files.find((it) => request.indexOf(it) === places[places.indexOf(at) - 1]);
    return request.slice(last ? request.indexOf(last) + last.length : 0, at + file.length).trim();
  }
  const opening = request.slice(0, first);
  return opening + request.slice(at, places[places.indexOf(at) + 1]).trim();
}

/** The function's signature, and what the request says after it. */
export function dutyIn(request: string, name: string): string | undefined {
  const signature = signaturesIn(request).find((it) => it.name === name);
  if (!signature) return undefined;
  const duty = request.slice(request.lastIndexOf(signature.text));
  return clip(duty.replaceAll('`', ''), LONGEST_DUTY);
}

/** "In a.js, add f(x), which …" becomes "Write a function f(x), which …": the file's name would become the function's. */
export function plainly({ text, signature: first }: Brief, file: string): string {
  const sentences = sentencesOf(text).map((sentence) => {
    const at = first ? sentence.indexOf(first.text) : -1;
    const [before, rest] = [sentence.slice(0, at), sentence.slice(at)];
    const isLeadIn = at >= 0 && !/\d|,.*,/.test(before.replace(file, '')) && before.length < 70;
    if (!isLeadIn || / (?:that|which) |, d(?:ie|as) /.test(before)) return sentence;
    return `Write a function ${rest.replace(/\)`?/, at < 2 ? ') that' : ')')}`;
  });
  const place = String.raw`(?:,? (?:and|und) \p{L}+ (?:it|sie|es|ihn))?(?: (?:in|into|to|as|als|named|called|namens))? `;
  const unnamed = sentences.join(' ').replace(new RegExp(place + literally(file), 'gu'), '');
  return unnamed.replace(file, isPage(file) ? 'The page' : 'The script');
}
