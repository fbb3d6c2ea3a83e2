import { answerAsText } from '../../contracts/answer.ts';
import type { LogEvent } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import { currentOf, withoutBenchmarks, type MemoryEntry } from '../../contracts/memory.ts';
import type { Closing, Session, SessionSummary, Verification } from '../../contracts/sessions.ts';
import { counted, type Wording } from '../text/language.ts';
import { clip, fold, oneLine, wordsOf } from '../text/words.ts';
import type { Database } from './database.ts';
import { entryOf } from './entry.ts';
import { isErased } from './erasure.ts';
import { firstBrokenLink, type EventLog } from './event-log.ts';
import { titleOf, workpaperOf, type Workpaper } from './workpaper.ts';

const LONGEST_NAME = 200;
const LONGEST_EXCERPT = 140;
const MOST_NOTED_FILES = 8;

const NOTE: Wording<[day: string, tasks: number, read: string, made: string]> = {
  en: (day, tasks, read, made) =>
    `Chat of ${day}, ${counted(tasks, 'task', 'tasks')}.${read && ` Read ${read}.`}${made && ` Made ${made}.`}`,
  de: (day, tasks, read, made) =>
    `Chat vom ${day}, ${counted(tasks, 'Aufgabe', 'Aufgaben')}.${read && ` Gelesen: ${read}.`}${made && ` Erstellt: ${made}.`}`,
};

/** It names files, and no answers: those would go stale as the files change, and be recalled as true. */
function noteOn({ session, language, tasks, read, made }: Workpaper): string {
  const day = new Date(session.started).toLocaleDateString(language, { dateStyle: 'long' });
  const some = (files: string[]) =>
    files.slice(0, MOST_NOTED_FILES).join(', ') + (files.length > MOST_NOTED_FILES ? ', …' : '');
  return NOTE[language](day, tasks.length, some(read), some(made));
}

function saidIn({ payload }: LogEvent): string {
  if (payload.type === 'task.started') return payload.text;
  const outcome = payload.type === 'task.ended' ? payload.outcome : null;
  return outcome?.status === 'done' ? answerAsText(outcome.answer) : '';
}

export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
  ) {}

  async list(query: string): Promise<SessionSummary[]> {
    const words = wordsOf(query);
    const matches = (text: string) => words.every((word) => fold(text).includes(word));
    const current = await this.log.currentSession();
    const summaries = (await this.database.sessions.toArray()).map(async (session) => {
      const { id, started, status = 'open' } = session;
      const [title, last] = await Promise.all([this.#titleOf(session), this.log.last(id)]);
      if (title === '' && id !== current) return [];
      const excerpt = matches(title) ? null : (await this.log.read(id)).map(saidIn).find(matches);
      if (excerpt === undefined) return [];
      return {
        id,
        title,
        status,
        started,
        isCurrent: id === current,
        used: last?.time ?? started,
        isBranch: session.branchOf !== undefined,
        excerpt: excerpt && clip(excerpt, LONGEST_EXCERPT),
      };
    });
    return (await Promise.all(summaries)).flat().sort((a, b) => b.used.localeCompare(a.used));
  }

  async rename(id: string, title: string): Promise<void> {
    if (title.length > LONGEST_NAME)
      throw new Fault('bad-input', `A chat's name has at most ${LONGEST_NAME} characters.`);
    await this.#amend(id, { title: oneLine(title).normalize() });
  }

  async archive(id: string, isArchived: boolean): Promise<void> {
    const isCurrent = id === (await this.log.currentSession());
    if (isCurrent && !isArchived) return;
    if (isCurrent) await this.startOver();
    await this.#amend(id, { status: isArchived ? 'archived' : 'closed' });
  }

  async continue(id: string): Promise<void> {
    await this.#get(id);
    const current = await this.log.currentSession();
    if (id === current) return;
    await this.#close(current);
    await this.#amend(id, { status: 'open', number: (await this.#get(current)).number + 1 });
  }

  async startOver(): Promise<Closing> {
    const closing = await this.#close(await this.log.currentSession());
    await this.log.startSession();
    return closing;
  }

  async workpaper(id: string, entries?: MemoryEntry[]): Promise<Workpaper> {
    const all = entries ?? withoutBenchmarks(await this.database.entries.toArray());
    return workpaperOf(await this.#get(id), await this.log.read(id), all);
  }

  async verify(): Promise<Verification> {
    const found: Verification = { sessions: 0, events: 0, erased: 0, broken: [] };
    for (const session of await this.database.sessions.toArray()) {
      const events = await this.log.read(session.id);
      if (events.length === 0) continue;
      found.sessions++;
      found.events += events.length;
      found.erased += events.filter(isErased).length;
      const position = await firstBrokenLink(events);
      if (position !== null)
        found.broken.push({ session: session.id, title: await this.#titleOf(session), position });
    }
    return found;
  }

  /** Its workpaper is closed, which moves its decisions into a whitepaper, and a note goes into memory. */
  async #close(id: string): Promise<Closing> {
    const { database } = this;
    const entries = withoutBenchmarks(await database.entries.toArray());
    const paper = await this.workpaper(id, entries);
    const current = currentOf(entries);
    const earlier = current.filter(
      ({ origin }) => origin.by === 'session' && origin.session === id,
    );
    const text = noteOn(paper);
    const isNoted = paper.read.length + paper.made.length > 0;
    await database.transaction('rw', database.sessions, database.entries, async () => {
      await this.#amend(id, { status: 'closed' });
      if (!isNoted || earlier.some((note) => note.text === text)) return;
      const note = { kind: 'note', title: paper.session.title ?? '', text } as const;
      const supersedes = earlier.map((it) => it.id);
      await database.entries.add(
        entryOf({ ...note, supersedes, origin: { by: 'session', session: id } }),
      );
    });
    const decisions = paper.decisions.filter((entry) => current.includes(entry)).length;
    return { tasks: paper.tasks.length, decisions, isNoted };
  }

  async #titleOf(session: Session): Promise<string> {
    return session.title || titleOf(session, await this.log.firstRequest(session.id));
  }

  async #get(id: string): Promise<Session> {
    const session = await this.database.sessions.get(id);
    if (!session) throw new Fault('bad-input', 'There is no such chat.');
    return session;
  }

  async #amend(id: string, change: Partial<Session>): Promise<void> {
    const changed = new Date().toISOString();
    await this.database.sessions.put({ ...(await this.#get(id)), ...change, changed });
  }
}
