import { counter } from './format.ts';

const count = counter('en');

/** The app calls a session a chat. */
export const sessions = {
  search: 'Search the chats',
  noMatch: 'No chat matches.',
  found: (chats: number) => count(chats, 'chat'),
  untitled: 'Untitled chat',
  current: 'Current',
  branch: 'Branch',
  branchHint: 'This chat was continued on two devices. Both ways were kept.',
  archived: (chats: number) => `Archived (${chats})`,
  showMore: 'Show more',
  rename: 'Rename',
  name: 'Name of the chat',
  archive: 'Archive',
  unarchive: 'Unarchive',
  continue: 'Continue this chat',
  toCurrent: 'Go to this chat',
  locked: 'A task is running. You can switch chats once it has ended.',
  showEarlier: 'Show earlier',
  workpaper: {
    title: 'Workpaper',
    save: 'Save as Markdown',
    open: 'Not done',
    /** The paper's fixed words are English, as its format has them. */
    words: new Map<string, string>(),
    /** A line of its head, or of its list of files. */
    line: (line: string) => line,
  },
  closed: {
    title: (tasks: number) => `Chat closed${tasks > 0 ? ` · ${count(tasks, 'task')}` : ''}`,
    decisions: (decisions: number) => `${count(decisions, 'decision')} recorded.`,
    noted: 'A note on it went into memory.',
    stays: 'Memory is kept, and the chat is under “All chats”.',
  },
};
