/** A plan in the making. Each piece of the request becomes a subtask, or two. */
import type { Language } from '../../contracts/answer.ts';
import type { Choice } from '../../contracts/events.ts';
import type { Check, Plan, Subtask } from '../../contracts/plan.ts';
import { fileMentions } from '../context/file-names.ts';
import { survey, type Request, type Situation } from '../context/situation.ts';
import { strength } from '../context/table-leads.ts';
import { NONE } from '../decisions/decision.ts';
import { delivery, type Delivery } from '../decisions/delivery.ts';
import { fileRole } from '../decisions/file-role.ts';
import { followUp } from '../decisions/follow-up.ts';
import { goal } from '../decisions/goal.ts';
import { EARLIER, reference } from '../decisions/reference.ts';
import { signaturesIn } from '../source/calls.ts';
import { isPage } from '../source/languages.ts';
import type { Wording } from '../text/language.ts';
import { isAmong, isCommon, wordsOf } from '../text/words.ts';
import { runCode } from '../tools/run-code.ts';
import { toolsFor } from '../tools/tools.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import type { Announced } from './announced.ts';
import { asksForNoFigure, CHART_WORDS, namesChart } from './clauses.ts';
import { nameFor, wishIn, type Wish } from './formats.ts';
import { groundworkFor } from './groundwork.ts';
import { ahead, type Ask } from './inquiry.ts';
import { savedBy } from './results.ts';
import { addsFunction, isOnCode, makesSource, savesResults } from './source-steps.ts';

export interface Desk {
  request: Request;
  snapshot: Snapshot;
  /** The guardian's own decisions. */
  ask: Ask;
  /** The planner's, where there is one. */
  askPlanner: Ask;
  /** Whether the guardian was trained to plan. It is then asked more, and code settles less. */
  isTuned: boolean;
}

export const CHECK_OF: Record<string, Check> = {
  chart: 'chart',
  dashboard: 'chart',
  categorise: 'table',
  extract: 'table',
};

/** With one of these, a single result is no reading of the piece. */
const SEVERAL =
  /\b(?:both|everything|all (?:of|three|four|results|answers)|it all|beide\w*|alles|alle (?:drei|vier|Ergebnisse))\b/i;

const NUMBERED_STEPS =
  /\b(?:steps?|points?|Schritte?n?|Punkte?n?) \d+(?:(?:, | and | und | & )\d+)*/i;

const SAVE: Wording<[string]> = {
  en: (file) => `Save it as ${file}`,
  de: (file) => `Als ${file} speichern`,
};
const NAMED: Wording<[string]> = {
  en: (file) => `The file is named ${file}.`,
  de: (file) => `Die Datei heißt ${file}.`,
};

const isPicture = (extension: string) => ['svg', 'png'].includes(extension);

/** The last step, unless the words of the piece are another's. */
function likeliest(steps: Subtask[], words: string[]): Subtask[] {
  const shared = ({ text }: Subtask) => words.filter((word) => isAmong(word, wordsOf(text))).length;
  return steps.toSorted((a, b) => shared(a) - shared(b)).slice(-1);
}

export const toolIn = (choice: Choice) => ('tool' in choice ? (choice.tool ?? '') : null);

export class Draft {
  readonly plan: Plan;
  readonly #language: Language;
  /** Those that the user did not ask for. They go into no report. */
  readonly #groundwork = new Set<number>();
  /** Those that save the step before, which asked for that in the same breath. */
  readonly #implied = new Set<number>();

  constructor(
    plan: Plan,
    private nextId: number,
    private readonly desk: Desk,
  ) {
    this.plan = structuredClone(plan);
    this.#language = desk.request.language;
  }

  async add(piece: string): Promise<void> {
    const { own } = this.desk.snapshot;
    if (await this.#isSource(piece)) return this.#addSource(piece);
    const wish = await this.#wishIn(piece);
    const what = wish && this.#work().length > 0 ? await this.#delivery(piece, wish) : 'new';
    if (wish && what !== 'new') return this.#save(piece, wish, what);
    const { id } = await this.#addWork(piece);
    if (!wish?.isPlain) return;
    const isNamed = wish.file !== undefined;
    const last = this.plan.subtasks.find((it) => it.id === id);
    // The step itself finds out whether a file that it names is to be made.
    if (isNamed && last?.check === 'answer' && !own.has(wish.file ?? '')) last.check = 'file';
    if (!isNamed) this.#save(null, wish, 'it');
  }

  async addInto({ head, wish, contents }: Announced): Promise<void> {
    for (const piece of contents) await this.#addWork(piece);
    this.#save(head, wish, 'all');
  }

  async #isSource(piece: string): Promise<boolean> {
    const before = this.plan.subtasks.map(({ text }) => text);
    if (makesSource(piece, this.plan.subtasks) || signaturesIn(piece).length > 0) return true;
    if (await savesResults(piece, this.plan.subtasks, this.desk.ask)) return true;
    const wish = wishIn(piece, [], new Set());
    if (!isPage(wish?.file ?? '') || wish?.rest.length === 0 || before.length === 0) return false;
    const situation = this.#survey(piece);
    const decision = goal(situation, toolsFor(situation.hasBridge));
    const tool = await this.desk.ask(ahead(decision, toolIn));
    // After nothing but source files, there is no result that the page could be a report of.
    return (
      tool === runCode.name ||
      (tool === '' &&
        this.#work().every(({ text }) => isOnCode(text)) &&
        !before.some((it) => /\.html?\b/.test(it)))
    );
  }

  /** It finds the files of earlier steps by itself, so it waits for none but those whose values it takes. */
  async #addSource(piece: string): Promise<void> {
    const mayTake = this.#work().some(({ check }) => check === 'answer');
    const basis = mayTake ? await this.#basisOf(this.#survey(piece), 'answer') : { needs: [] };
    const made = this.plan.subtasks.flatMap(({ check, text }) => (check === 'file' ? text : []));
    const isAdding = made.some(isOnCode) && addsFunction(made.join(' '), piece);
    const isMaking =
      isAdding || this.#survey(piece).absent.some((file) => this.#makersOf(file).length === 0);
    this.#push({ text: piece, ...basis, check: isMaking ? 'file' : 'answer' });
  }

  /** The steps that make a file which the text names. */
  #makersOf(text: string): Subtask[] {
    const named = fileMentions(text, []).absent;
    const makes = (it: Subtask, file: string) =>
      savedBy(it) === file || (it.check !== 'answer' && it.text.includes(file));
    const existing = this.desk.snapshot.files.filter(
      ({ file }) => !this.desk.snapshot.own.has(file),
    );
    const fresh = named.filter((name) => !existing.some(({ file }) => file === name));
    return this.plan.subtasks.filter((it) => fresh.some((file) => makes(it, file)));
  }

  /** A file that the piece names may as well be one that it expects to find. */
  async #wishIn(piece: string): Promise<Wish | null> {
    const { files, own } = this.desk.snapshot;
    const wish = wishIn(piece, [...new Set(files.map(({ file }) => file))], own);
    const file = wish?.file;
    if (file === undefined) return wish;
    if (this.#makersOf(file).length > 0) return null;
    if (wish?.isDestination || this.#work().length === 0) return wish;
    const roleIn = (choice: Choice) => String(choice.kind === 'target' && choice.create);
    return (await this.desk.ask(ahead(fileRole(this.#survey(piece), file), roleIn))) === 'true'
      ? wish
      : null;
  }

  #work(): Subtask[] {
    return this.plan.subtasks.filter((it) => savedBy(it) === null && !this.#groundwork.has(it.id));
  }

  /** As the user would count them. */
  #asked(): Subtask[] {
    return this.plan.subtasks.filter(
      ({ id }) => !this.#groundwork.has(id) && !this.#implied.has(id),
    );
  }

  /** The results that the piece names by the numbers of their steps. */
  #numbered(piece: string): Subtask[] {
    const numbers = NUMBERED_STEPS.exec(piece)?.[0].match(/\d+/g) ?? [];
    const steps = numbers.flatMap((number) => this.#asked()[Number(number) - 1] ?? []);
    return steps.filter((it) => this.#work().includes(it));
  }

  #push(subtask: Omit<Subtask, 'id'>): Subtask {
    const added = { id: this.nextId++, ...subtask };
    this.plan.subtasks.push(added);
    return added;
  }

  async #delivery(piece: string, { rest, extension }: Wish): Promise<Delivery> {
    const work = this.#work();
    const hasChart = work.some(({ check }) => check === 'chart');
    if (!hasChart && (namesChart(piece) || isPicture(extension))) return 'new';
    if (this.#numbered(piece).length > 0) return 'all';
    const known = [...work.flatMap(({ text }) => wordsOf(text)), ...(hasChart ? CHART_WORDS : [])];
    const fresh = rest.filter((word) => !isAmong(word, known)).join(' ');
    const { tables = [], hits = [], lists = [] } = fresh ? this.#survey(fresh) : {};
    // The result before cannot be what is meant by a column or a cell that no step has spoken of.
    const isOnOther = tables.some((lead) => strength(lead) > 0);
    const options: Delivery[] = [];
    const isSeveral = work.length > 1 && SEVERAL.test(piece);
    if (!isOnOther && !isSeveral) options.push('it');
    if (isSeveral || (work.length > 1 && (!isOnOther || / (and|und|samt) /.test(piece))))
      options.push('all');
    if (isOnOther || hits.length + lists.length > 0 || /\d/.test(fresh)) options.push('new');
    const [only = 'it', other] = options;
    if (!other) return only;
    return (await this.desk.askPlanner(delivery(piece, options))) as Delivery;
  }

  #save(piece: string | null, wish: Wish, what: Delivery): void {
    const numbered = this.#numbered(piece ?? '');
    const work = numbered.length > 0 ? numbered : this.#work();
    const isDrawn = isPicture(wish.extension);
    const isFlat = ['csv', 'tsv', 'json'].includes(wish.extension);
    const fitting = work.filter(({ check }) => !isDrawn || check === 'chart');
    const isWhole = wish.extension === 'zip' || (what === 'all' && !isDrawn);
    const figures = work.filter(
      ({ check, needs }) => !isFlat || check !== 'chart' || needs.length === 0,
    );
    const sources = isWhole
      ? figures
      : likeliest(fitting.length > 0 ? fitting : work, piece === null ? [] : wish.rest);
    const kind =
      sources.length > 1
        ? 'report'
        : sources[0]?.check === 'chart' && (isDrawn || !wish.extension)
          ? 'chart'
          : 'result';
    const file = nameFor(wish, kind, this.#language);
    if (wish.file === undefined) this.plan.decisions.push(NAMED[this.#language](file));
    const saved =
      wish.extension === 'zip' ? this.plan.subtasks.filter((it) => savedBy(it) !== null) : [];
    const { id } = this.#push({
      text: piece ?? SAVE[this.#language](file),
      needs: [...sources, ...saved].map(({ id }) => id),
      check: 'file',
      call: { tool: 'write', input: { file } },
    });
    if (piece === null) this.#implied.add(id);
  }

  #survey(text: string): Situation {
    return survey({ ...this.desk.request, text }, this.desk.snapshot);
  }

  async #addWork(piece: string): Promise<Subtask> {
    const situation = this.#survey(piece);
    const tools = toolsFor(situation.hasBridge);
    const tool = await this.desk.ask(ahead(goal(situation, tools), toolIn));
    const check = CHECK_OF[tool] ?? 'answer';
    const basis = await this.#basisOf(situation, check);
    const isSorted = this.plan.subtasks.some((it) => it.check === 'table');
    const ground =
      check === 'table' || isSorted
        ? null
        : await groundworkFor(situation, this.plan, this.desk.askPlanner);
    if (ground?.decision) this.plan.decisions.push(ground.decision);
    if (ground?.open) this.plan.open.push(ground.open);
    if (!ground?.subtask) return this.#push({ text: ground?.text ?? piece, ...basis, check });
    const { id } = this.#push({ ...ground.subtask, needs: [] });
    this.#groundwork.add(id);
    return this.#push({ text: piece, needs: [id], check });
  }

  async #basisOf(situation: Situation, check: Check): Promise<Pick<Subtask, 'needs' | 'byValue'>> {
    const work = this.#work();
    const isOpen = work.length > 0 && this.#makersOf(situation.request).length === 0;
    if (!isOpen || !this.desk.isTuned) return { needs: await this.#needsOf(situation, check) };
    const said = await this.desk.ask(reference(situation.request, this.#asked()));
    if (said === NONE || said === EARLIER)
      return { needs: await this.#needsOf(situation, check, said === EARLIER) };
    const ids = [...this.#refined(), ...said.split(',').map(Number)];
    return { needs: ids, byValue: true };
  }

  /** A table that a step has added to, or has made of documents, is there for all that follow. */
  #refined(): number[] {
    return this.plan.subtasks.flatMap(({ id, check }) => (check === 'table' ? id : [])).slice(-1);
  }

  /** `isOnLast` is the model's word on that, where it has given one. */
  async #needsOf(situation: Situation, check: Check, isOnLast?: boolean): Promise<number[]> {
    const work = this.#work();
    const last = work.at(-1);
    if (!last) return [];
    const { named, hinted, tables, hits, subject, request } = situation;
    const makers = this.#makersOf(request);
    if (makers.length > 0) return makers.map(({ id }) => id);
    if (named.length > 0 && !isOnLast) return this.#refined();
    const isLost =
      hinted.length + hits.length === 0 && tables.every((lead) => strength(lead) === 0);
    const scope = (choice: Choice) => (choice.kind === 'scope' ? String(choice.followsUp) : null);
    const followsUp =
      (isLost && check === 'chart') ||
      (isOnLast ?? (await this.desk.ask(ahead(followUp(situation), scope))) === 'true');
    const isBare =
      isLost &&
      !asksForNoFigure(request) &&
      (/\d/.test(subject) || wordsOf(subject).filter((it) => !isCommon(it)).length <= 2);
    if (!followsUp && !isBare) return this.#refined();
    // With nothing of its own to go by, it may be about two figures.
    const isOnFigures =
      isLost &&
      check === 'answer' &&
      !/\d/.test(subject) &&
      work.slice(-2).every((it) => it.check === 'answer' && it.needs.length === 0);
    return work.slice(isOnFigures ? -2 : -1).map(({ id }) => id);
  }
}
