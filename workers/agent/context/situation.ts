import type { Language } from '../../contracts/answer.ts';
import type { BridgeTool } from '../../contracts/bridge.ts';
import type { Entry } from '../../contracts/events.ts';
import type { Remembered } from '../../contracts/memory.ts';
import type { Call, Plan } from '../../contracts/plan.ts';
import { workOf } from '../../contracts/work.ts';
import { isTold, remembered, type Memory } from '../aams/recall.ts';
import { listsIn, type List } from '../amounts/lists.ts';
import type { Content, TableFile } from '../workspace/readers/reader.ts';
import type { Hit } from '../workspace/search-index.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import { phraseOf, wordsOf } from '../text/words.ts';
import type { Amendment } from './amendment.ts';
import { documentSet, type DocumentSet } from './document-set.ts';
import { fileMentions, stemWords } from './file-names.ts';
import { joinLead, strength, tableLeads, type TableLead } from './table-leads.ts';

/** How many files a prompt names. The rest stay within reach of search, or of being named. */
const MOST_FILES = 6;
const MOST_RECALLED = 4;

/** What code found by looking before the model is asked. These are candidates, never verdicts. */
export interface Situation {
  request: string;
  /** The request without file names, for matching against what files hold. */
  subject: string;
  language: Language;
  files: Content[];
  /** The files that a prompt offers, likeliest first. */
  candidates: Content[];
  named: string[];
  hinted: string[];
  /** File names in the request that no file has: files to write, or files that are missing. */
  absent: string[];
  /** Named files that Loupe made. The request may be about them, or may want them made again. */
  remade: string[];
  tables: TableLead[];
  /** The tables that a prompt offers: the named ones, or else the candidates, and any join. */
  offered: TableLead[];
  hits: Hit[];
  /** Recipes and stocks, of all files, also where an earlier result is the only one in sight. */
  lists: List[];
  documents: DocumentSet;
  /** Whether the memory holds anything, and its entries that share a word with the request. */
  remembers: boolean;
  recalled: Remembered[];
  pinned: Remembered[];
  hasBridge: boolean;
  bridgeTools: BridgeTool[];
  hasPlanner: boolean;
  /** The plan that the request is a step of. */
  plan: Plan | null;
  /** The session's events before the task, and those followed by the task's own until it was surveyed. */
  earlier: readonly Entry[];
  history: readonly Entry[];
  /** Whether the model has yet to say if the request is about the last task's result. */
  mayFollowUp: boolean;
  /** That result, once the model has said so. It is then the only file in sight. */
  lastResult: TableFile | null;
  /** Where the request is a fragment that changes the last question. */
  amendment?: Amendment | null;
  /** Text that earlier steps took from files, where `request` does not hold it. */
  values?: string;
  /** The bare results that a plan hands to this step, each with the step that gave it. */
  handed: Handed[];
}

export interface Handed {
  value: string;
  step: string;
}

export interface Request {
  text: string;
  language: Language;
  bridge: { tools: BridgeTool[] } | null;
  earlier: readonly Entry[];
  memory?: Memory;
  hasPlanner?: boolean;
  events?: readonly Entry[];
  /** An earlier step's table, where a plan has settled that the request is about it. */
  handle?: TableFile | null;
  /** The call of the step before, where the request changes a part of it. */
  amends?: Call;
  handed?: Handed[];
  /** Where the snapshot holds only some of the files. */
  lists?: List[];
}

/** Of a workbook: the sheets whose names the request uses, or else all. */
function partsOf(mentioned: string[], files: Content[], request: string): string[] {
  const words = phraseOf(request);
  return mentioned.flatMap((name) => {
    const all = files.filter(({ file }) => file === name);
    const spoken = all.filter(({ part }) => part && words.includes(phraseOf(part)));
    return (spoken.length > 0 ? spoken : all).map((content) => content.name);
  });
}

export function survey(request: Request, { files, index, own }: Snapshot): Situation {
  const { text, language, bridge, memory, earlier, events = [], hasPlanner = false } = request;
  const names = files.map((file) => file.name);
  const mentions = fileMentions(text, [...new Set(files.map(({ file }) => file))]);
  const { absent, rest: subject } = mentions;
  const named = partsOf(mentions.named, files, subject);
  const hinted = partsOf(mentions.hinted, files, subject);
  const tables = tableLeads(files, subject);
  // A document's title is bound to match the request that asks for it, which says nothing.
  const titles = files.flatMap(({ kind, name }) =>
    kind === 'document' && hinted.includes(name) ? stemWords(name) : [],
  );
  const query = wordsOf(subject).filter((word) => !titles.includes(word));
  const hits = index.search(query.join(' '), 20).filter((hit) => hit.shared > 0);
  const leads = tables.filter((lead) => strength(lead) > 0).map((lead) => lead.file.name);
  const likeliest = new Set([
    ...(named.length > MOST_FILES ? leads.filter((name) => named.includes(name)) : []),
    ...named,
    ...hinted,
    ...leads,
    ...hits.map((hit) => hit.passage.file),
    ...names,
  ]);
  const candidates = [...likeliest]
    .slice(0, MOST_FILES)
    .flatMap((name) => files.find((file) => file.name === name) ?? []);
  const join = joinLead(tables, named, subject) ?? [];
  const offered = tables.filter(
    ({ file }) => candidates.includes(file) && (named.length === 0 || named.includes(file.name)),
  );
  return {
    request: text,
    subject,
    language,
    files,
    candidates,
    named,
    hinted,
    absent,
    remade: mentions.named.filter((file) => own.has(file) && text.includes(file)),
    tables: tables.concat(join),
    offered: offered.concat(join),
    hits,
    lists: request.lists ?? listsIn(files),
    handed: request.handed ?? [],
    documents: documentSet(files, own, named, subject),
    remembers: memory?.entries.some(isTold) ?? false,
    recalled: memory?.search(subject, MOST_RECALLED).filter(({ by }) => by !== 'session') ?? [],
    pinned: memory?.entries.flatMap((entry) => (entry.pinned ? remembered(entry) : [])) ?? [],
    hasBridge: bridge !== null,
    bridgeTools: bridge?.tools ?? [],
    hasPlanner,
    plan: workOf(events)?.plan ?? null,
    earlier,
    history: [...earlier, ...events],
    mayFollowUp: false,
    lastResult: null,
  };
}
