import {
  flawIn,
  MOST_SUBTASKS,
  type Check,
  type Plan,
  type PlanFlaw,
  type Subtask,
} from '../../../workers/contracts/plan.ts';

/** A plan that the user is editing. Each change gives a new draft, which may have a flaw. */
export class PlanDraft {
  constructor(
    readonly plan: Plan,
    private readonly original = plan,
  ) {}

  get flaw(): PlanFlaw | null {
    return flawIn(this.plan);
  }

  get isFull(): boolean {
    return this.plan.subtasks.length >= MOST_SUBTASKS * 2;
  }

  /** A call that was settled for the old words would not do what the new ones say. */
  reword(id: number, text: string): PlanDraft {
    const { call } = this.original.subtasks.find((it) => it.id === id && it.text === text) ?? {};
    return this.#change(id, ({ needs, check, byValue }) => ({
      id,
      text,
      needs,
      check,
      ...(byValue && { byValue }),
      ...(call && { call }),
    }));
  }

  setCheck(id: number, check: Check): PlanDraft {
    return this.#change(id, (old) => ({ ...old, check }));
  }

  /** A step can build only on one that stands before it. */
  offeredNeeds(id: number): Subtask[] {
    return this.plan.subtasks.slice(0, this.#indexOf(id));
  }

  toggleNeed(id: number, need: number): PlanDraft {
    return this.#change(id, (old) => ({
      ...old,
      needs: old.needs.includes(need)
        ? old.needs.filter((it) => it !== need)
        : [...old.needs, need],
    }));
  }

  add(): PlanDraft {
    const { subtasks } = this.plan;
    const id = Math.max(0, ...[...subtasks, ...this.original.subtasks].map((it) => it.id)) + 1;
    return this.#with([...subtasks, { id, text: '', needs: [], check: 'answer' }]);
  }

  /** What built on the step builds on what the step took. */
  remove(id: number): PlanDraft {
    const taken = this.plan.subtasks[this.#indexOf(id)]?.needs ?? [];
    const freed = (it: Subtask): Subtask => ({
      ...it,
      needs: [...new Set(it.needs.flatMap((need) => (need === id ? taken : need)))],
    });
    return this.#with(this.plan.subtasks.filter((it) => it.id !== id).map(freed));
  }

  /** Not past a step that it builds on, or that builds on it: they would run as before. */
  canMove(id: number, by: -1 | 1): boolean {
    const at = this.#indexOf(id);
    const [one, other] = [this.plan.subtasks[at], this.plan.subtasks[at + by]];
    return !!one && !!other && !one.needs.includes(other.id) && !other.needs.includes(id);
  }

  move(id: number, by: -1 | 1): PlanDraft {
    const { subtasks } = this.plan;
    const at = this.#indexOf(id);
    const moved = subtasks[at];
    if (!moved || !this.canMove(id, by)) return this;
    return this.#with(subtasks.toSpliced(at, 1).toSpliced(at + by, 0, moved));
  }

  #indexOf(id: number): number {
    return this.plan.subtasks.findIndex((it) => it.id === id);
  }

  #change(id: number, change: (old: Subtask) => Subtask): PlanDraft {
    return this.#with(this.plan.subtasks.map((it) => (it.id === id ? change(it) : it)));
  }

  #with(subtasks: Subtask[]): PlanDraft {
    return new PlanDraft({ ...this.plan, subtasks }, this.original);
  }
}
