/** The memory as an AAMS folder, for people and for coding agents to read. Loupe never reads it back. */
import { currentOf, withoutBenchmarks, type MemoryEntry } from '../../contracts/memory.ts';
import { clip, wordsOf } from '../text/words.ts';
import { groupedBy } from './groups.ts';
import type { Holdings } from './holdings.ts';
import { FIXED_FILES, manifestOf, TOPICS } from './manifest.ts';
import { escaped, paperOf, tableOf, workpaperText } from './markdown.ts';
import { workpaperOf, type Workpaper } from './workpaper.ts';

const LONGEST_SLUG = 48;

const PLACES = { open: '', closed: 'closed/', archived: 'closed/' };

/** Only a–z, digits and dashes, so that any text gives a safe file name. */
const slugOf = (text: string, fallback: string) =>
  wordsOf(text.toLowerCase().replace(/[äöü]/g, '$&e'))
    .filter((word) => /^[a-z0-9]+$/.test(word))
    .join('-')
    .slice(0, LONGEST_SLUG)
    .replace(/-$/, '') || fallback;

const dayOf = (time: string) => /^\d{4}-\d\d-\d\d/.exec(time)?.[0] ?? '0000-00-00';

const linkTo = (path: string, from: string) => `[${path.split('/').at(-1)}](${from}${path})`;

interface Whitepaper {
  topic: string;
  title: string;
  time: string;
  body: string;
  entries: MemoryEntry[];
}

function decisionsPaper(title: string, entries: MemoryEntry[], all: MemoryEntry[]): Whitepaper {
  const rows = entries.map(({ created, text, origin, supersedes }) => [
    dayOf(created),
    escaped(text),
    origin.by === 'import' ? `Imported from ${escaped(origin.from)}` : 'Stated by the user',
    supersedes.flatMap((id) => escaped(all.find((it) => it.id === id)?.text ?? '')).join('; '),
  ]);
  const body = tableOf(['Date', 'Decision', 'Reason', 'Alternative'], rows);
  return { topic: TOPICS.decisions, title, time: entries[0]?.created ?? '', body, entries };
}

/** One for the decisions of each closed session, one for those of none, and one for each piece of knowledge. */
function whitepapersOf(papers: Workpaper[], all: MemoryEntry[]): Whitepaper[] {
  const current = currentOf(all);
  const standing = new Set(current);
  const inSessions = new Set(papers.flatMap(({ decisions }) => decisions));
  const decided = [
    ...papers
      .filter(({ session }) => (session.status ?? 'open') !== 'open')
      .map(({ title, decisions }) => ({
        title,
        entries: decisions.filter((it) => standing.has(it)),
      })),
    {
      title: 'Decisions',
      entries: current.filter((it) => it.kind === 'decision' && !inSessions.has(it)),
    },
  ].filter(({ entries }) => entries.length > 0);
  const known = current
    .filter(({ kind }) => kind === 'knowledge')
    .map((entry) => ({
      topic: TOPICS.knowledge,
      time: entry.created,
      entries: [entry],
      title: entry.title || clip(entry.text, LONGEST_SLUG),
      body: entry.text.split(/\n+/).map(escaped).join('\n\n'),
    }));
  return [
    ...decided.map(({ title, entries }) => decisionsPaper(title, entries, all)),
    ...known,
  ].sort((a, b) => a.time.localeCompare(b.time));
}

/** Each file's text, by its path. */
export function aamsFolder(holdings: Holdings): Map<string, string> {
  const entries = holdings.entries.toSorted((a, b) => a.created.localeCompare(b.created));
  const told = withoutBenchmarks(entries);
  const logs = groupedBy(holdings.events, ({ session }) => session);
  const papers = holdings.sessions
    .toSorted((a, b) => a.started.localeCompare(b.started))
    .filter(({ id, title }) => logs.has(id) || title)
    .map((session) => workpaperOf(session, logs.get(session.id) ?? [], told));
  const files = new Map<string, string>();
  const add = (stem: string, ending: string, text: string) => {
    let path = `${stem}.${ending}`;
    for (let copy = 2; files.has(path); copy++) path = `${stem}-${copy}.${ending}`;
    files.set(path, text);
    return path;
  };

  /** The paper that tells most of an entry or a session, by its id. */
  const homes = new Map<string, string>();
  const diary = new Map<string, string[]>();
  for (const paper of papers) {
    const { id, started, status = 'open' } = paper.session;
    const day = dayOf(started);
    const name = `WP-${day}-${TOPICS.work}-${TOPICS.chat}-${slugOf(paper.title, 'session')}`;
    const path = add(`WORKPAPER/${PLACES[status]}${name}`, 'md', workpaperText(paper));
    const lines = (logs.get(id) ?? []).map((event) => `${JSON.stringify(event)}\n`);
    const log = add(
      `LOGS/${id
        .replace(/[^\w-]/g, '-')
        .toLowerCase()
        .slice(0, 100)}`,
      'jsonl',
      lines.join(''),
    );
    homes.set(id, path);
    const month = diary.get(day.slice(0, 7)) ?? [];
    month.push(`- ${day}: ${linkTo(path, '../')}, ${linkTo(log, '../')}`);
    diary.set(day.slice(0, 7), month);
  }
  for (const [month, lines] of diary)
    add(`DIARY/${month}`, 'md', paperOf(`# ${month}`, lines.join('\n')));

  const listed = whitepapersOf(papers, told).map(
    ({ topic, title, time, body, entries: held }, at) => {
      const name = `WH-${String(at + 1).padStart(3, '0')}-${topic}-${slugOf(title, 'paper')}`;
      const path = add(
        `WHITEPAPER/${name}`,
        'md',
        paperOf(`# ${escaped(title) || 'Decisions'}`, body),
      );
      for (const { id } of held) homes.set(id, path);
      return [dayOf(time), linkTo(path, '../'), escaped(title)];
    },
  );
  add(
    'WHITEPAPER/INDEX',
    'md',
    paperOf('# Whitepapers', tableOf(['Date', 'File', 'Title'], listed)),
  );

  const current = new Set(currentOf(entries));
  const rows = entries.map((entry, at) => {
    const { id, origin, created, kind, title, text } = entry;
    const home = homes.get(id) ?? ('session' in origin ? homes.get(origin.session) : undefined);
    return [
      ...[`${at + 1}`, dayOf(created), current.has(entry) ? kind : `${kind} (superseded)`],
      `WORKING/${home ?? 'MEMORY/entries.jsonl'}`,
      escaped(title ? `${title}: ${text}` : text),
    ];
  });
  add('MEMORY/entries', 'jsonl', entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  const index = tableOf(['#', 'Datum', 'Typ', 'Datei', 'Inhalt'], rows);
  add('MEMORY/ltm-index', 'md', paperOf('# Long-term memory', index));

  const model = papers.flatMap(({ models }) => models).at(-1) ?? 'none';
  return new Map([
    ['AGENT.json', `${JSON.stringify(manifestOf(model), null, 2)}\n`],
    ...Object.entries(FIXED_FILES),
    ...[...files].map(([path, text]) => [`WORKING/${path}`, text] as const),
  ]);
}
