/** What is to be done with a file or a text, where the route knows only how to show it. */
import type { Choice } from '../../contracts/events.ts';
import type { Call } from '../../contracts/plan.ts';
import type { Situation } from '../context/situation.ts';
import { writeFile } from '../tools/write-file.ts';
import { deletionIn, renamingIn } from '../writing/changes.ts';
import {
  speaksOfFiles,
  speaksOfNoting,
  WRITINGS,
  writingsIn,
  type Writing,
} from '../writing/cues.ts';
import type { Source } from '../writing/history.ts';
import { languageOfText, targetOf } from '../writing/languages.ts';
import { pastedIn, type Pasted } from '../writing/pasted.ts';
import { setReply } from '../writing/set-replies.ts';
import { asksForFact, isOnTable, sourceOf } from '../writing/sources.ts';
import type { Decision } from './decision.ts';
import { purposeOf, purposesFrom, type Purpose } from './purpose.ts';
import { quotedSpans } from './spans.ts';
import { concluding } from './talk.ts';

/** The model that would write. */
export interface Writer {
  canWrite: boolean;
  window: number;
}

const EXAMPLES = {
  show: ['Was steht in plan.md?', 'Show me answers.txt'],
  find: ['When did the reply come?', 'Was kostet die Übersetzung?'],
  note: ['Notiere, dass der Zaun neu ist', 'Jot down: call Ida'],
  forget: ['Vergiss, wo Ida wohnt'],
  files: ['Which files are there?'],
  summarise: ['Give me the gist of cv.pdf', 'Fass plan.md zusammen'],
  translate: ['Übersetze plan.md', 'Put cv.pdf into German'],
  reply: ['Respond to offer.txt', 'Beantworte post.txt höflich'],
  compose: ['Write a speech for Ida', 'Entwirf eine Einladung'],
  delete: ['Remove old.txt', 'Lösche plan.md'],
  rename: ['Benenne a.md in b.md um', 'Rename a.txt to b.txt'],
};

const meaning = purposesFrom(EXAMPLES);

/** A tuned model sees the request alone, so it has one name for whatever the route chose. */
export const PLAIN = 'plain';

const plain = (usual: Purpose): Purpose => ({ ...usual, name: PLAIN });

const calling = (call: Call): Choice => ({ kind: 'call', ...call });

function textOf(source: Source, { files }: Situation): string {
  if ('text' in source) return source.text;
  const file = files.find(({ name }) => name === source.file);
  return file?.kind === 'document' ? file.text : '';
}

function writing(
  manner: Writing,
  request: string,
  source: Source | null,
  situation: Situation,
  { canWrite, window }: Writer,
): Purpose {
  const { language } = situation;
  const set = (name: Parameters<typeof setReply>[0]) =>
    meaning(manner, concluding(setReply(name, language)));
  if (!canWrite && manner !== 'summarise') return set(manner === 'reply' ? 'write' : manner);
  if (!source) return set('whichText');
  if (!canWrite) return meaning(manner, calling({ tool: 'gist', input: source }));
  const text = textOf(source, situation);
  const spoken = languageOfText(text, language);
  const into = {
    summarise: language,
    translate: targetOf(request, text, language),
    reply: spoken === 'de' || spoken === 'en' ? spoken : language,
  }[manner];
  if (!into) return set('otherLanguage');
  const input = { manner, request, ...source, into, window };
  return meaning(manner, calling({ tool: 'compose', input }));
}

export const pastedOf = ({ request, files }: Situation, isOnText = false) =>
  pastedIn(
    request,
    files.map(({ file }) => file),
    isOnText,
  );

const onPasted = (manners: Writing[], pasted: Pasted, situation: Situation, writer: Writer) =>
  manners.map((it) => writing(it, pasted.instruction, { text: pasted.text }, situation, writer));

/** What the model is shown. A few quoted words may be what tells the manner. */
const askedOf = ({ isQuoted, instruction }: Pasted, { request }: Situation) =>
  isQuoted ? request : instruction;

function pastedOr(usual: Purpose, pasted: Pasted, situation: Situation, writer: Writer): Decision {
  return purposeOf(
    'manner',
    askedOf(pasted, situation),
    [usual, ...onPasted(pasted.cued, pasted, situation, writer)],
    [plain(usual), ...onPasted(pasted.manners, pasted, situation, writer)],
  );
}

/**
 * Before any other decision, which would take a pasted text for the request, and a file's new name
 * for a missing file. Null where the request holds neither.
 */
export function mannerAtOnce(situation: Situation, writer: Writer): Decision | null {
  const goOn: Choice = { kind: 'scope', followsUp: false };
  const renaming = renamingIn(situation);
  if (renaming) {
    const [usual, rename] = [meaning('show', goOn), meaning('rename', calling(renaming))];
    return purposeOf('manner', situation.request, [usual, rename], [plain(usual), rename]);
  }
  const pasted = pastedOf(situation);
  if (!pasted || pasted.isQuoted) return null;
  return pastedOr(meaning('note', goOn), pasted, situation, writer);
}

/** With no text to work on, the model that writes answers in the chat. */
const freely = (limit: 'write' | 'translate', { language }: Situation, writer: Writer): Choice =>
  writer.canWrite ? { kind: 'converse' } : concluding(setReply(limit, language));

function onOwnText(manners: Writing[], situation: Situation, writer: Writer): Purpose[] {
  const { source, hasOwnWords } = sourceOf(situation);
  return manners.map((it) =>
    it === 'translate' && hasOwnWords
      ? meaning(it, freely(it, situation, writer))
      : writing(it, situation.request, source, situation, writer),
  );
}

function composing(situation: Situation, writer: Writer): Purpose {
  const [offer] = situation.absent.length > 0 ? writeFile.offers(situation) : [];
  return meaning('compose', offer?.choice ?? freely('write', situation, writer));
}

function deleting(situation: Situation): Purpose[] {
  const deletion = deletionIn(situation);
  return deletion ? [meaning('delete', calling(deletion))] : [];
}

/** The route has said that a text is to be written. */
export function mannerOfText(situation: Situation, writer: Writer): Decision {
  const pasted = pastedOf(situation, true);
  const compose = composing(situation, writer);
  if (!pasted) {
    const writings = onOwnText(WRITINGS, situation, writer);
    return purposeOf('manner', situation.request, [...writings, compose, ...deleting(situation)]);
  }
  const writings = onPasted(pasted.manners, pasted, situation, writer);
  return purposeOf('manner', askedOf(pasted, situation), [...writings, compose]);
}

const USUAL: Partial<Record<string, keyof typeof EXAMPLES>> = {
  read: 'show',
  search: 'find',
  write: 'note',
  forget: 'forget',
  list: 'files',
};

/** After any other route. Null where the request gives no sign of another manner than the route's. */
export function manner(situation: Situation, routed: Choice, writer: Writer): Decision | null {
  const { request, subject, named, absent, lastResult } = situation;
  const tool = 'tool' in routed ? routed.tool : null;
  const name = routed.kind === 'converse' ? 'find' : USUAL[tool ?? ''];
  if (!name || lastResult) return null;
  const usual = meaning(name, routed);
  const pasted = pastedOf(situation);
  if (pasted) return pastedOr(usual, pasted, situation, writer);
  const possible = isOnTable(situation) ? [] : WRITINGS;
  const isQuestion = name === 'find' && asksForFact(situation);
  const cued = isQuestion ? [] : writingsIn(subject).filter((it) => possible.includes(it));
  const isFreeText =
    tool === 'write' && absent.length + named.length + quotedSpans(request).length === 0;
  const deletion = deleting(situation);
  if (cued.length + deletion.length === 0 && !isFreeText) return null;
  const [writings, compose] = [
    onOwnText(possible, situation, writer),
    composing(situation, writer),
  ];
  const others = [
    ...writings.filter((purpose) => cued.some((it) => it === purpose.name)),
    ...(isFreeText ? [compose] : []),
    ...deletion,
  ];
  // A note needs words to note, and a list of files is no summary of one.
  const isOut =
    (isFreeText && !speaksOfNoting(request)) ||
    (name === 'files' && cued.length > 0 && !speaksOfFiles(request));
  const all = [plain(usual), ...writings, compose, ...deletion];
  return purposeOf('manner', request, isOut ? others : [usual, ...others], all);
}
