import type { Conversation } from '../conversation.ts';
import type { Layout } from '../layout.ts';
import type { Notices } from '../notices.ts';
import type { Preferences } from '../preferences.ts';
import { Entries, type Sought } from './entries.ts';
import { Highlights } from './highlights.ts';
import { LogCheck } from './log-check.ts';
import { Outdated } from './outdated.ts';
import { Sessions } from './sessions.ts';
import { Skills } from './skills.ts';
import { Workpaper } from './workpaper.ts';

/** All that the page knows of memory and sessions, and the ways between their views. */
export class Memory {
  readonly entries: Entries;
  readonly highlights: Highlights;
  readonly outdated: Outdated;
  readonly logCheck: LogCheck;
  readonly sessions: Sessions;
  readonly skills: Skills;
  readonly workpaper: Workpaper;

  constructor(
    private readonly conversation: Conversation,
    private readonly notices: Notices,
    private readonly layout: Layout,
    preferences: Preferences,
  ) {
    this.entries = new Entries(conversation, notices, preferences);
    this.highlights = new Highlights(conversation);
    this.outdated = new Outdated(conversation);
    this.logCheck = new LogCheck(conversation);
    this.sessions = new Sessions(conversation);
    this.skills = new Skills(conversation);
    this.workpaper = new Workpaper(conversation);
    layout.subscribe(() => {
      // The next visit begins with all entries, and the words of this one may be forgotten by then.
      const { only, text } = this.entries;
      if (layout.view !== 'memory' && (only || text)) void this.entries.search('');
    });
  }

  showEntry(entry: Sought): void {
    this.layout.show('memory');
    void this.entries.showAlone(entry);
  }

  showSessions(): void {
    void this.sessions.search('');
    this.layout.open('sessions');
  }

  showWorkpaper(session: string): void {
    this.sessions.failure = null;
    void this.workpaper.open(session);
    this.layout.open('workpaper');
  }

  async continueSession(id: string): Promise<void> {
    if (await this.sessions.continue(id)) this.#toChat();
  }

  async startOver(): Promise<void> {
    const result = this.notices.report(await this.conversation.change((api) => api.newSession()));
    if (!result.ok) return;
    this.notices.pass({ kind: 'closed', ...result.value });
    this.#toChat();
  }

  #toChat(): void {
    this.layout.open(null);
    this.layout.show('chat');
  }
}
