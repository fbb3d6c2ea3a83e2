/** Orders for code of every kind, in their shares. */
import { Unteachable } from '../episode.ts';
import type { Stage } from '../stage.ts';
import {
  actingFunction,
  buildingFunction,
  changedFunction,
  oneFunction,
  oneOfSeveral,
  qualifiedFunction,
  tableFunction,
} from './functions.ts';
import { changedPage, pageOfResult, plainPage } from './pages.ts';
import { Project, type Order } from './project.ts';
import {
  callOfFormula,
  callOnTable,
  callWithArguments,
  callWithResult,
  changedScript,
  onEarnings,
  plainScript,
  scriptOnFunction,
  tableOfFormula,
  tableOfTotals,
  tableScript,
} from './scripts.ts';

const SHARES: [make: (project: Project) => Order, share: number][] = [
  [oneFunction, 33],
  [actingFunction, 7],
  [qualifiedFunction, 3],
  [oneOfSeveral, 7],
  [buildingFunction, 3],
  [tableFunction, 5],
  [changedFunction, 5],
  [plainScript, 8],
  [tableScript, 5],
  [scriptOnFunction, 1],
  [changedScript, 1],
  [callOfFormula, 6],
  [callWithResult, 1],
  [callWithArguments, 2],
  [callOnTable, 1],
  [onEarnings, 1],
  [tableOfFormula, 3],
  [tableOfTotals, 1],
  [plainPage, 11],
  [pageOfResult, 2],
  [changedPage, 2],
];
const MAKERS = SHARES.flatMap(([make, share]) => Array.from({ length: share }, () => make));

const DRAWS = 12;

/** Phrases are drawn blindly, and now and then do not go together. */
export function persistently<T>(make: () => T): T {
  for (let left = DRAWS - 1; left > 0; left--) {
    try {
      return make();
    } catch (thrown) {
      if (!(thrown instanceof Unteachable)) throw thrown;
    }
  }
  return make();
}

export function anyOrder(stage: Stage, project = new Project(stage)): Order {
  const make = stage.chance.pick(MAKERS);
  return persistently(() => make(project));
}
