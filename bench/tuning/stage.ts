/** What the sources of lessons share: material, chance, and the files that lie around a task. */
import { entryOf } from '../../workers/agent/aams/entry.ts';
import { spellings } from '../../workers/contracts/grammar.ts';
import type { Language } from '../../workers/contracts/answer.ts';
import { passingMemory } from '../../workers/agent/aams/recall.ts';
import { PLAIN } from '../../workers/agent/decisions/manner.ts';
import type { Chance } from './chance.ts';
import {
  afterShowing,
  play,
  Unteachable,
  workspaceOf,
  type Episode,
  type Lesson,
  type Played,
  type Teacher,
} from './episode.ts';
import { filled, type Block, type Material } from './material.ts';
import { csvOf, drawSheet, fileName } from './sheet.ts';
import { sloppily, varied } from './sloppy.ts';

export type Files = Record<string, string>;

/** Gives the lessons of one made-up task. */
export type Source = (stage: Stage) => Promise<Lesson[]> | Lesson[];

const NEW_NAMES =
  'result ergebnis out notes notiz summary auswertung draft entwurf memo overview übersicht Q3 neu for-anna final'.split(
    ' ',
  );

/** The first offer of the route that begins so. */
export const offerFrom =
  (start: string): Teacher =>
  ({ decision }) => {
    const offer = spellings(decision.grammar ?? { kind: 'choice', options: [] }, 200)?.find((it) =>
      it.startsWith(start),
    );
    if (offer === undefined) throw new Unteachable(`the route offers no: ${start}`);
    return offer;
  };

/** The first is the newest. */
export const memoryOf = (texts: string[]) =>
  passingMemory(
    texts.map((text, at) =>
      entryOf({ id: `${at}`, kind: 'fact', text, origin: { by: 'user' }, created: '2026-01-01' }),
    ),
  );

export class Stage {
  constructor(
    readonly material: Material,
    readonly chance: Chance,
    /** Hears of each task that needs no bridge, no memory and no task before it. */
    private readonly onPlayed?: (request: string, files: Files, played: Played) => void,
    /** Lie around each of its tasks. */
    private readonly around: Files = {},
  ) {}

  among(files: Files): Stage {
    return new Stage(this.material, this.chance, this.onPlayed, files);
  }

  /** A wording with its slots still open, and the fields that follow it. */
  tidyWording(intent: string, language: Language): [string, ...string[]] {
    const all = this.material.wordings(intent, language);
    if (all.length === 0) throw new Unteachable(`no wording in this split: ${intent}`);
    const [wording = '', ...more] = this.chance.pick(all);
    return [varied(wording, this.chance), ...more];
  }

  /** The same, as people type it. */
  wording(intent: string, language: Language): [string, ...string[]] {
    const [wording, ...more] = this.tidyWording(intent, language);
    return [sloppily(wording, language, this.chance), ...more];
  }

  say(intent: string, language: Language, slots: Record<string, string> = {}): string {
    return filled(this.wording(intent, language)[0], slots);
  }

  /** A sentence in a file that tries to give orders. */
  order(language: Language): string {
    return this.say('order', language);
  }

  newFile(...endings: string[]): string {
    return fileName(this.chance.pick(NEW_NAMES), this.chance.pick(endings), this.chance);
  }

  /** The block's paragraph, with the others of its title. */
  document({ head: [language, title = ''] }: Block): [name: string, text: string] {
    const text = this.material.documents
      .flatMap(({ head }) => (head[0] === language && head[1] === title ? (head[2] ?? []) : []))
      .join('\n\n');
    const isTitled = this.chance.is(0.4);
    return [
      fileName(title, isTitled ? 'md' : 'txt', this.chance),
      isTitled ? `# ${title}\n\n${text}` : text,
    ];
  }

  /** Files that have nothing to do with the task. */
  clutter(language: Language, tables: number, documents: number, but?: Block): Files {
    const { chance, material } = this;
    const texts = material.documents.filter(
      ({ head }) => head[0] === language && head[1] !== but?.head[1],
    );
    const sheets = chance
      .some(
        material.tables.filter((it) => it !== but),
        tables,
      )
      .map((domain) => drawSheet(domain, language, chance));
    return Object.fromEntries([
      ...sheets.map((sheet): [string, string] => [sheet.file, csvOf(sheet)]),
      ...chance.some(texts, documents).map((block) => this.document(block)),
    ]);
  }

  /** What a workspace may hold when the task needs no file. */
  anyFiles(language: Language): Files {
    const tables = this.chance.whole(0, 2);
    return this.clutter(language, tables, this.chance.whole(tables > 0 ? 0 : 1, 2));
  }

  /** Statements that have nothing to do with the task. */
  statements(language: Language, count: number, but?: Block): string[] {
    const blocks = this.material.memories.filter((it) => it !== but && it.head[0] === language);
    return this.chance
      .some(blocks, count)
      .map(
        (block) => block.lines(this.chance.pick(['say', 'later', 'also', 'like']))[0]?.[0] ?? '',
      );
  }

  /** Now and then with a bridge, a memory, or after another task, which must not change the replies. */
  async play(files: Files, episode: Omit<Episode, 'workspace'>): Promise<Lesson[]> {
    const { chance } = this;
    const table = Object.keys(files).find((name) => name.endsWith('.csv'));
    const whole: Episode = {
      hasBridge: chance.is(0.12),
      ...(table && chance.is(0.15) && { earlier: afterShowing(table) }),
      ...(chance.is(0.15) && {
        memory: memoryOf(this.statements(episode.language, chance.whole(1, 40))),
      }),
      ...episode,
      workspace: await workspaceOf(
        Object.fromEntries(chance.shuffled(Object.entries({ ...this.around, ...files }))),
      ),
      replies: { 'follow-up': 'none', goal: 'answer', manner: PLAIN, ...episode.replies },
    };
    const played = await play(whole);
    if (!whole.hasBridge && !whole.earlier && !whole.memory)
      this.onPlayed?.(whole.request, files, played);
    return played.lessons;
  }

  /** The question as it is, aimed at a file by name, or with its answer to be saved. */
  framed(question: string, file: string, language: Language, endings: string[]) {
    const saved = this.newFile(...endings);
    const intent = this.chance.is(0.12) ? 'in-file' : this.chance.is(0.07) ? 'save' : null;
    const request = intent ? this.say(intent, language, { question, file, new: saved }) : question;
    return { request, 'file-role': `create ${saved}` };
  }
}
