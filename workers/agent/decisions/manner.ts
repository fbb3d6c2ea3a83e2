/** What is to be done with a file or a text, where the route knows only how to show it. */
import type { Choice } from '../../contracts/events.ts';
import type { Call } from '../../contracts/plan.ts';
import type { Situation } from '../context/situation.ts';
import { deletionIn, renamingIn } from '../writing/changes.ts';
import { speaksOfFiles, speaksOfNoting, writingsIn, type Writing } from '../writing/cues.ts';
import type { Source } from '../writing/history.ts';
import { languageOfText, targetOf } from '../writing/languages.ts';
import { pastedIn, type Pasted } from '../writing/pasted.ts';
import { setReply } from '../writing/set-replies.ts';
import { asksForFact, namedDocument, sourceOf } from '../writing/sources.ts';
import type { Decision } from './decision.ts';
import { purposeOf, type Purpose } from './purpose.ts';
import { quotedSpans } from './spans.ts';
import { concluding } from './talk.ts';

/** The model that would write. */
export interface Writer {
  canWrite: boolean;
  window: number;
}

const MANNERS = {
  show: {
    description: 'Opens a file and shows what it says. Öffnen, zeigen, vorlesen.',
    examples: ['Was steht in plan.md?', 'Show me answers.txt'],
  },
  find: {
    description: 'Finds one fact that is asked for: who, when, how much. Eine Angabe suchen.',
    examples: ['When did the reply come?', 'Was kostet die Übersetzung?'],
  },
  note: {
    description: 'Notes down or saves my own words. Notieren, aufschreiben, speichern.',
    examples: ['Notiere, dass der Zaun neu ist', 'Jot down: call Ida'],
  },
  forget: {
    description: 'Forgets something that was remembered. Vergessen.',
    examples: ['Vergiss, wo Ida wohnt'],
  },
  files: {
    description: 'Lists the names of all files. Dateien auflisten.',
    examples: ['Which files are there?'],
  },
  summarise: {
    description:
      'Summarises a document: gist, key points. Fasse ein Dokument zusammen: Zusammenfassung, worum geht es?',
    examples: ['Give me the gist of cv.pdf', 'Fass plan.md zusammen'],
  },
  translate: {
    description:
      'Gives a file or text in English or in German. Übersetze ins Deutsche, auf Englisch.',
    examples: ['Übersetze plan.md', 'Put cv.pdf into German'],
  },
  reply: {
    description:
      'Drafts a reply, answers a letter or mail. Antworte auf einen Brief, beantworte ihn, entwirf eine Antwort.',
    examples: ['Respond to offer.txt', 'Beantworte post.txt höflich'],
  },
  compose: {
    description: 'Composes a new text: letter, email, poem, story. Brief, Gedicht verfassen.',
    examples: ['Write a speech for Ida', 'Entwirf eine Einladung'],
  },
  delete: {
    description: 'Deletes or removes a file. Datei löschen, entfernen.',
    examples: ['Remove old.txt', 'Lösche plan.md'],
  },
  rename: {
    description: 'Renames a file. Datei umbenennen.',
    examples: ['Benenne a.md in b.md um', 'Rename a.txt to b.txt'],
  },
};

const meaning = (name: keyof typeof MANNERS, choice: Choice): Purpose => ({
  ...{ name, choice },
  ...MANNERS[name],
});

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

export const pastedOf = ({ request, files }: Situation) =>
  pastedIn(
    request,
    files.map(({ file }) => file),
  );

const onPasted = ({ manners, instruction, text }: Pasted, situation: Situation, writer: Writer) =>
  manners.map((it) => writing(it, instruction, { text }, situation, writer));

const among = (request: string, usual: Purpose, others: Purpose[]) =>
  others.length === 0 ? null : purposeOf('manner', request, [usual, ...others], null);

/**
 * Before any other decision, which would take a pasted text for the request, and a file's new name
 * for a missing file. Null where the request holds neither.
 */
export function mannerAtOnce(situation: Situation, writer: Writer): Decision | null {
  const { request } = situation;
  const usual: Choice = { kind: 'scope', followsUp: false };
  const renaming = renamingIn(situation);
  if (renaming)
    return among(request, meaning('show', usual), [meaning('rename', calling(renaming))]);
  const pasted = pastedOf(situation);
  if (!pasted || pasted.isQuoted) return null;
  const manners = onPasted(pasted, situation, writer);
  return among(pasted.instruction, meaning('note', usual), manners);
}

const USUAL: Partial<Record<string, keyof typeof MANNERS>> = {
  read: 'show',
  search: 'find',
  write: 'note',
  forget: 'forget',
  list: 'files',
};

/** After the route. Null where the request gives no sign of another manner than the route's. */
export function manner(situation: Situation, routed: Choice, writer: Writer): Decision | null {
  const { request, subject, named, absent, lastResult, language } = situation;
  const tool = 'tool' in routed ? routed.tool : null;
  const usual = routed.kind === 'converse' ? 'find' : USUAL[tool ?? ''];
  if (!usual || lastResult) return null;
  const pasted = pastedOf(situation);
  if (pasted) return among(request, meaning(usual, routed), onPasted(pasted, situation, writer));
  const { source, hasOwnWords } = sourceOf(situation);
  const isQuestion = usual === 'find' && asksForFact(situation);
  const isOnTable = named.length > 0 && !namedDocument(situation);
  const free = (limit: 'write' | 'translate'): Choice =>
    writer.canWrite ? { kind: 'converse' } : concluding(setReply(limit, language));
  const manners = (isOnTable || isQuestion ? [] : writingsIn(subject)).map((it) =>
    it === 'translate' && hasOwnWords
      ? meaning(it, free(it))
      : writing(it, request, source, situation, writer),
  );
  const isFreeText =
    tool === 'write' && absent.length + named.length + quotedSpans(request).length === 0;
  const deletion = deletionIn(situation);
  const others = [
    ...manners,
    ...(isFreeText ? [meaning('compose', free('write'))] : []),
    ...(deletion ? [meaning('delete', calling(deletion))] : []),
  ];
  // A note needs words to note, and a list of files is no summary of one.
  const isOut =
    (isFreeText && !speaksOfNoting(request)) ||
    (usual === 'files' && manners.length > 0 && !speaksOfFiles(request));
  return isOut
    ? purposeOf('manner', request, others, null)
    : among(request, meaning(usual, routed), others);
}
