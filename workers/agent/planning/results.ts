/** The results of a plan's steps, worked out again from the log. Later steps take them by handle. */
import type { Answer } from '../../contracts/answer.ts';
import { payloadsOf } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import { extensionOf } from '../../contracts/files.ts';
import type { Subtask } from '../../contracts/plan.ts';
import { answerOf, type Attempt, type Work } from '../../contracts/work.ts';
import { AMOUNTS } from '../amounts/earlier.ts';
import { joined, materialOf, type Material } from '../artifacts/material.ts';
import { asLastResult, resultOfQuery } from '../context/last-result.ts';
import { inFull } from '../loop/act.ts';
import { progressOf, writtenIn } from '../loop/progress.ts';
import type { Query } from '../tables/query-schema.ts';
import { clip } from '../text/words.ts';
import { tableNamed } from '../tools/file-lookup.ts';
import type { ToolContext } from '../tools/tool.ts';
import { TOOLS } from '../tools/tools.ts';
import type { TableFile } from '../workspace/readers/reader.ts';

/** What it takes to work a result out again. That has no effects. `lastResult` is the task before's. */
export type Shelf = Omit<ToolContext, 'approve' | 'keepFile' | 'finding' | 'isAgain'>;

export const withoutEffects = (shelf: Shelf): ToolContext => ({
  ...shelf,
  isAgain: true,
  approve: () => Promise.resolve(false),
  keepFile: () => Promise.reject(new Fault('internal', 'Working out a result keeps no file.')),
  finding: () => Promise.resolve(null),
});

/** The file that the subtask writes of other steps' results, if that is all it does. */
export function savedBy({ call }: Subtask): string | null {
  const input = call?.tool === 'write' ? (call.input as { file: string; text?: string }) : null;
  return input && input.text === undefined ? input.file : null;
}

const OF_ROWS = ['csv', 'tsv', 'xlsx'];

export class Results {
  constructor(
    private readonly work: Work,
    private readonly shelf: Shelf,
  ) {}

  answer(id: number): Answer | null {
    const step = this.work.steps.find(({ subtask }) => subtask.id === id);
    return step ? answerOf(step) : null;
  }

  async material(id: number): Promise<Material | null> {
    const [attempt, subtask] = [this.#attempt(id), this.#subtask(id)];
    if (!attempt || !subtask) return null;
    if (savedBy(subtask) !== null) return this.toSave(subtask);
    const context = await this.#context(attempt);
    const answer = this.answer(id);
    const material = await inFull(progressOf(attempt.events), TOOLS, context);
    return material ?? (answer && materialOf(answer));
  }

  /** Of a query that gave one figure: the rows behind it. */
  async table(id: number): Promise<TableFile | null> {
    const attempt = this.#attempt(id);
    if (!attempt) return null;
    const { language } = this.shelf;
    const call = progressOf(attempt.events).finding?.call;
    if (call?.tool === 'query') {
      const query = call.input as Query;
      const source = await tableNamed(await this.#context(attempt), query.file);
      return resultOfQuery(source, query, language);
    }
    return asLastResult((await this.material(id)) ?? {}, language);
  }

  /** The tool that gave the step's result. */
  toolOf(id: number): string | undefined {
    return progressOf(this.#attempt(id)?.events ?? []).finding?.call?.tool;
  }

  /** Of a quote, the few words that the model picked it for. An amount keeps its unit. */
  value(id: number): Answer['value'] {
    const { value = null, text = '', evidence } = this.answer(id) ?? {};
    if (typeof value === 'number' && this.toolOf(id) === AMOUNTS) return text.replace(/ \(.*/, '');
    if (typeof value !== 'string' || !/passages|memories/.test(evidence?.kind ?? '')) return value;
    const replies = payloadsOf(this.#attempt(id)?.events ?? [], 'model.replied');
    const words = replies.at(-1)?.completion.text.trim();
    return words && value.includes(words) ? words : value;
  }

  /** What a step that only saves puts into its file. */
  async toSave(subtask: Subtask): Promise<Material | null> {
    const parts: Material[] = [];
    const members = new Map<string, Uint8Array>();
    const isZip = extensionOf(savedBy(subtask) ?? '') === 'zip';
    const sources = this.#sourcesOf(subtask);
    for (const id of sources) {
      const files = isZip ? writtenIn(this.#attempt(id)?.events ?? []) : [];
      for (const { file } of files) members.set(file, await this.shelf.workspace.bytes(file));
      const material = await this.material(id);
      if (!material) continue;
      // A bare figure says nothing without its question.
      const asked = sources.length > 1 && !material.title && this.#subtask(id)?.text;
      parts.push(asked ? { ...material, title: headingOf(asked) } : material);
    }
    if (parts.length === 0) return null;
    const material = joined('', parts);
    if (members.size === 0) return material;
    const body = { kind: 'text', text: [...members.keys()].join('\n') } as const;
    return materialOf({ ...material.answer, body }, { members });
  }

  /**
   * A question that came between a table and the order to save does not displace the table: a file of
   * rows gets the table, and a document gets a list of amounts beside the figure.
   */
  #sourcesOf(subtask: Subtask): number[] {
    const { needs } = subtask;
    const [only, other] = needs;
    if (only === undefined || other !== undefined || this.answer(only)?.body) return needs;
    const steps = this.work.plan.subtasks;
    const before = steps.slice(
      0,
      steps.findIndex(({ id }) => id === only),
    );
    const table = before.findLast(({ id }) => this.answer(id)?.body?.kind === 'rows');
    const isKept = (it: Subtask) =>
      savedBy(it) !== null && (it === table || it.needs.includes(table?.id ?? NaN));
    if (table?.check !== 'answer' || steps.some(isKept)) return needs;
    if (OF_ROWS.includes(extensionOf(savedBy(subtask) ?? ''))) return [table.id];
    return this.toolOf(table.id) === AMOUNTS ? [table.id, only] : needs;
  }

  async #context({ start }: Attempt): Promise<ToolContext> {
    const lastResult = start.on === undefined ? this.shelf.lastResult : await this.table(start.on);
    return withoutEffects({ ...this.shelf, lastResult });
  }

  #subtask(id: number): Subtask | undefined {
    return this.work.plan.subtasks.find((subtask) => subtask.id === id);
  }

  #attempt(id: number): Attempt | undefined {
    return this.work.steps.find(({ subtask }) => subtask.id === id)?.attempts.at(-1);
  }
}

const headingOf = (text: string) =>
  clip(text, 80)
    .replace(/[.,;]$/, '')
    .replace(/^./u, (it) => it.toUpperCase());
