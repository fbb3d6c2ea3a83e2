import type { MemoryKind } from '../../workers/contracts/memory.ts';
import { counter, formatCount } from './format.ts';

const count = counter('en');

export const memory = {
  lead: 'What Loupe keeps from chat to chat. It stays on this device.',
  add: 'Add an entry',
  toBackup: 'Backup',
  search: 'Search the memory',
  filter: 'Kind',
  all: 'All',
  kinds: {
    fact: { one: 'Fact', many: 'Facts' },
    decision: { one: 'Decision', many: 'Decisions' },
    note: { one: 'Note', many: 'Notes' },
    skill: { one: 'Skill', many: 'Skills' },
    knowledge: { one: 'Knowledge', many: 'Knowledge' },
  } satisfies Record<MemoryKind, object>,
  shown: (shown: number, total: number) =>
    `${shown < total ? `${formatCount(shown, 'en')} of ` : ''}${count(total, 'entry', 'entries')}`,
  showMore: 'Show more',
  showAll: 'All entries',
  noMatch: 'No entry matches.',
  gone: 'This entry is no longer in memory.',
  locked: 'A task is running. You can change entries once it has ended.',
  empty: {
    title: 'Nothing remembered yet',
    text: 'Tell Loupe in the chat what it should keep, or add an entry here. It then answers from that in every chat.',
    examples: [
      'Remember that the spare key is in the shed',
      'Where is the spare key?',
      'Forget the spare key',
    ],
    tryIt: 'Try it in the chat',
  },
  suggestion: 'Remember that …',
  opening: 'Remember that ',
  origins: {
    chat: 'From a chat',
    user: 'Written by you',
    session: 'From a closed chat',
  },
  importedFrom: (source: string) => `Imported from ${source}`,
  pin: 'Pin',
  pinned: 'Pinned',
  edit: 'Edit',
  whole: 'Show all',
  less: 'Show less',
  outdated: 'Outdated',
  earlier: 'Earlier versions',
  moreEarlier: (versions: number) => count(versions, 'older version'),
  reinstate: 'Still true',
  form: {
    kind: 'Kind',
    title: 'Title (optional)',
    text: 'Text',
    keepsOld: 'The old words stay, as an earlier version.',
  },
  forget: {
    forget: 'Forget',
    question: (earlier: number) =>
      earlier > 0
        ? `Forget this entry and ${count(earlier, 'earlier version')}?`
        : 'Forget this entry?',
    withEarlier: 'Any earlier versions go with it.',
    warning:
      'It is also erased from the log, with the messages that hold it. This cannot be undone. Older backups still hold it.',
    confirm: 'Forget for good',
    keep: 'Keep',
    kept: 'Kept. Nothing was erased.',
    done: (entries: number, events: number) =>
      `Erased ${count(entries, 'entry', 'entries')}${events > 0 ? ` and ${count(events, 'step')} of the log` : ''}.`,
    backups: 'Older backups still hold what was erased.',
  },
  welcome: {
    title: 'From memory',
    emptyTitle: 'Loupe can remember',
    emptyText: 'What you ask it to keep, it knows in every chat.',
  },
  open: 'Open in Memory',
  sinceOutdated: 'Now outdated',
  found: (entries: number) => `${count(entries, 'entry', 'entries')} found in memory`,
  forgotten: 'Forgotten',
  erased: (steps: number) => `${count(steps, 'step was', 'steps were')} erased`,
  erasedBecause: 'They may have held something that you had Loupe forget.',
  erasedPass: 'Prompt erased',
  erasedFigures: 'The figures leave out the erased steps.',
  verify: {
    title: 'The log',
    proves:
      'Verifying proves that no event was altered, moved or removed from the middle; erased ones still fit. It cannot tell whether events were cut from the end, whether a whole chain was rewritten, or whether an answer is right.',
    run: 'Verify the log',
    running: 'Verifying…',
    empty: 'The log is empty so far.',
    holds: 'The chain holds',
    broken: (chats: number) => `The chain is broken in ${count(chats, 'chat')}`,
    checked: (events: number, chats: number, erased: number) =>
      `${count(events, 'event')} in ${count(chats, 'chat')}${erased > 0 ? `, ${formatCount(erased, 'en')} of them erased` : ''}.`,
    at: (event: number) => `event ${formatCount(event, 'en')} does not fit`,
  },
};
