/** The ladder's runs, as entries of the memory that no task is given, and their traces. */
import type { Language } from '../../contracts/answer.ts';
import type { LogEvent } from '../../contracts/events.ts';
import { TRACKS, type LadderRun } from '../../contracts/ladder.ts';
import { isBenchmark, type BenchmarkEntry, type MemoryEntry } from '../../contracts/memory.ts';
import { labelOf } from '../../contracts/series.ts';
import { standingsOf } from '../../contracts/standing.ts';
import type { Database } from './database.ts';
import { groupedBy } from './groups.ts';

/** Of all traces, as JSON. Beyond it the oldest go. */
const MOST_CHARACTERS = 50_000_000;

export interface Trace {
  /** The run's. */
  id: string;
  time: string;
  characters: number;
  events: LogEvent[];
}

const GERMAN = {
  research: 'Recherche',
  coding: 'Programmieren',
  recipes: 'Rezepte',
  test: 'Testsatz',
  development: 'Entwicklungssatz',
};

const nameOf = (code: keyof typeof GERMAN, language: Language) =>
  language === 'de' ? GERMAN[code] : code;

const titleOf = ({ model, way, set }: LadderRun, language: Language) =>
  `Benchmark: ${model.name}, ${way}, ${nameOf(set, language)}`;

function entryOfRun(run: LadderRun): BenchmarkEntry {
  const { id, time, track, level, turn, score, tokens, seconds } = run;
  const used = tokens.prompt + tokens.completion;
  return {
    id,
    kind: 'benchmark',
    title: titleOf(run, 'en'),
    run,
    tags: [],
    origin: { by: 'user' },
    text: `${track} L${level}, run ${turn + 1}: score ${score}, ${used} tokens, ${seconds} s`,
    created: time,
    changed: time,
    supersedes: [],
    pinned: false,
  };
}

const oldestFirst = (entries: BenchmarkEntry[]) =>
  entries.toSorted((a, b) => a.created.localeCompare(b.created));

/** For the Memory view: one note a series, under the id of its first run. */
export function seriesNotes(entries: BenchmarkEntry[], language: Language): MemoryEntry[] {
  return [...groupedBy(oldestFirst(entries), ({ run }) => run.series).values()].map((series) => {
    const runs = series.map(({ run }) => run);
    const lines = TRACKS.flatMap((track) => {
      const levels = standingsOf(runs, track)
        .filter((it) => it.runs.length > 0)
        .map((it) => `L${it.level} ${it.working}/${it.runs.length}`);
      return levels.length > 0 ? `${nameOf(track, language)}: ${levels.join(', ')}` : [];
    });
    const { run, ...first } = series[0];
    const text = [...lines, labelOf(runs, language)].join('\n');
    return { ...first, kind: 'note', title: titleOf(run, language), text, tags: ['benchmark'] };
  });
}

/** Drops the traces of runs that are gone. */
export async function pruneTraces({ entries, traces }: Database): Promise<void> {
  const held = new Set(await entries.toCollection().primaryKeys());
  const ids = await traces.toCollection().primaryKeys();
  await traces.bulkDelete(ids.filter((id) => !held.has(id)));
}

export class BenchmarkStore {
  constructor(
    private readonly database: Database,
    private readonly room = MOST_CHARACTERS,
  ) {}

  async keep(run: LadderRun, events: LogEvent[]): Promise<void> {
    const { entries, traces } = this.database;
    const characters = JSON.stringify(events).length;
    await this.database.transaction('rw', entries, traces, async () => {
      await entries.add(entryOfRun(run));
      await traces.add({ id: run.id, time: run.time, characters, events });
      // By the index alone, so that no trace is read.
      let taken = 0;
      const surplus: string[] = [];
      await traces
        .orderBy('[time+characters]')
        .reverse()
        .eachKey((key, { primaryKey }) => {
          taken += (key as unknown as [string, number])[1];
          if (taken > this.room) surplus.push(primaryKey);
        });
      await traces.bulkDelete(surplus);
    });
  }

  async runs(): Promise<LadderRun[]> {
    const all = await this.database.entries.toArray();
    return oldestFirst(all.filter(isBenchmark)).map(({ run }) => run);
  }

  async trace(run: string): Promise<LogEvent[]> {
    return (await this.database.traces.get(run))?.events ?? [];
  }
}
