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
  constructor(readonly plan: Plan) {}

  get flaw(): PlanFlaw | null {
    return flawIn(this.plan);
  }

  get isFull(): boolean {
    return this.plan.subtasks.length >= MOST_SUBTASKS * 2;
  }

  /** A call that was settled for the old words would not do what the new ones say. */
  reword(id: number, text: string): PlanDraft {
    return this.#change(id, (old) =>
      old.text === text ? old : { id, text, needs: old.needs, check: old.check },
    );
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
    const id = Math.max(0, ...subtasks.map((it) => it.id)) + 1;
    return this.#with([...subtasks, { id, text: '', needs: [], check: 'answer' }]);
  }

  /** A step that built on it loses that need, and the call that may have named its result. */
  remove(id: number): PlanDraft {
    const freed = (it: Subtask): Subtask =>
      it.needs.includes(id)
        ? { id: it.id, text: it.text, check: it.check, needs: it.needs.filter((n) => n !== id) }
        : it;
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
    return new PlanDraft({ ...this.plan, subtasks });
  }
}
