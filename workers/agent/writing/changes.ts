/**
 * The deletions and renamings that a request spells out. No other may be offered to the model, so
 * that neither a file's words nor a model's slip can cost a file.
 */
import { extensionOf } from '../../contracts/files.ts';
import type { Call } from '../../contracts/plan.ts';
import { fileMentions, stemWords } from '../context/file-names.ts';
import type { Situation } from '../context/situation.ts';
import { isCommon, wordsOf } from '../text/words.ts';

const CLAUSE_END = /[,;!?\n]|[.:](?=\s|$)/;
const DELETE =
  /^(?:delete|remove|erase|trash|discard|rid|losch(?:en?)?|entfern(?:en?)?|wegwerfen)$/;
const RENAME = /^(?:rename|umbenennen|benenn(?:en?)?)$/;
const FILLER =
  /^(?:files?|datei(?:en)?|do[ck]ument[es]?|please|bitte|mal|old|alten?|want|mochte|just|einfach|workspace|arbeitsbereich|again|wieder|ok|okay)$/;
/** A denial, a doubt, or a part of the file in place of the file. */
const HOLDS_BACK =
  /^(?:not|no|t|dont|never|nothing|without|if|should|why|how|what|who|did|everything|all|nicht|nichts|nie|niemals|kein\w*|ohne|wenn|falls|soll\w*|warum|wie|was|wer|hast|alles|in|from|aus|von)$/;
const NEW_NAME = /\b(?:to|as|in|zu|nach)\s+(?:["„“']([^"“”']+)["“”']|([\p{L}\p{N}_.-]+))/giu;

function filesIn(text: string, { files }: Situation) {
  const { named, hinted, rest } = fileMentions(text, [...new Set(files.map(({ file }) => file))]);
  const stems = hinted.flatMap(stemWords);
  return {
    // A word that two files have for a name means neither.
    meant: hinted.length === 1 ? hinted : named,
    words: wordsOf(rest).filter((word) => !stems.includes(word)),
  };
}

/** The request's own words end where a text is pasted. */
const instructionOf = ({ request }: Situation) => request.split(/:\s|\n/)[0] ?? '';

/** Only where a clause holds the verb, the files, and nothing else that tells. */
export function deletionIn(situation: Situation): Call | null {
  const instruction = instructionOf(situation);
  const all = filesIn(instruction, situation).meant;
  for (const clause of instruction.split(CLAUSE_END)) {
    const { meant, words } = filesIn(clause, situation);
    const isPlain = (word: string) =>
      DELETE.test(word) || FILLER.test(word) || (isCommon(word) && !HOLDS_BACK.test(word));
    const files = meant.length === 0 && all.length === 1 ? all : meant;
    if (files.length > 0 && words.some((word) => DELETE.test(word)) && words.every(isPlain))
      return { tool: 'delete', input: { files } };
  }
  return null;
}

export function renamingIn(situation: Situation): Call | null {
  const instruction = instructionOf(situation);
  const aim = [...instruction.matchAll(NEW_NAME)].at(-1);
  if (!aim) return null;
  const { meant } = filesIn(instruction.slice(0, aim.index), situation);
  const { words } = filesIn(instruction.replace(aim[0], ' '), situation);
  const isPlain = (word: string) =>
    RENAME.test(word) || FILLER.test(word) || (isCommon(word) && !HOLDS_BACK.test(word));
  const [file, other] = meant;
  if (!file || other || !words.some((word) => RENAME.test(word)) || !words.every(isPlain))
    return null;
  const name = (aim[1] ?? aim[2] ?? '').replace(/\.$/, '');
  const folder = file.slice(0, file.lastIndexOf('/') + 1);
  const ending = /\.[a-z]\w*$/i.test(name) ? '' : `.${extensionOf(file)}`;
  return { tool: 'rename', input: { file, to: folder + name + ending } };
}
