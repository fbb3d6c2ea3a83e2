/** The benchmark's state, joined to the browser. */
import { proxy } from 'comlink';
import { unwrap } from '../../../workers/contracts/failure.ts';
import type { LadderApi, LadderRun } from '../../../workers/contracts/ladder.ts';
import { saveBlob } from '../../components/save-file.ts';
import { loupe } from '../loupe.ts';
import { Agenda } from './agenda.ts';
import { Choice } from './choice.ts';
import { circumstancesNow } from './circumstances.ts';
import { Climb } from './climb.ts';
import { OpenedRun } from './opened-run.ts';
import { Records } from './records.ts';
import { reportOf } from './report.ts';
import { Scenarios } from './scenarios.ts';
import { subjectIn, subjectOf } from './subject.ts';

const LOCK = 'loupe/series';
const PAUSE_MS = 1000;

const { models, measuring, preferences, threads } = loupe;
const { agent, inference } = threads;

const api: Omit<LadderApi, 'runLevel'> = {
  readScenario: (...what) => agent.call((remote) => remote.readScenario(...what)),
  ladderRuns: () => agent.call((remote) => remote.ladderRuns()),
  ladderTrace: (run) => agent.call((remote) => remote.ladderTrace(run)),
  forgetSeries: (series) => agent.call((remote) => remote.forgetSeries(series)),
};

export function saveReport(runs: LadderRun[]): void {
  const day = runs.at(-1)?.time.slice(0, 10);
  saveBlob(new Blob([reportOf(runs, preferences.language)]), `loupe-benchmark-${day}.html`);
}

/** No other model may stand in, and the screen stays on, since a device that sleeps measures nothing. */
async function withModel<T>(work: () => Promise<T>): Promise<T> {
  const { roles } = models;
  const awake = (navigator as Partial<Navigator>).wakeLock?.request().catch(() => null);
  try {
    unwrap(await roles.seat({ ...roles.lineup, stepsDown: false }, 'change'));
    return await work();
  } finally {
    void awake?.then((lock) => lock?.release());
    void roles.change();
  }
}

export const choice = new Choice();
export const records = new Records(api, new Agenda(localStorage));
export const scenarios = new Scenarios(api);
export const openedRun = new OpenedRun(api);
export const climb = new Climb({
  records,
  measuring,
  saveReport,
  subject: () => subjectIn(models.roles.seats.guardian, models.roles.lineup),
  isBusy: () => models.isBusy,
  withModel: async (work) =>
    await navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => lock && withModel(work)),
  async seated() {
    const info = unwrap(await inference.call((remote) => remote.describe('guardian')));
    return subjectOf(info, models.roles.lineup);
  },
  async run(order, onEvent) {
    const circumstances = await circumstancesNow();
    return agent.call((remote) => remote.runLevel(order, circumstances, proxy(onEvent)));
  },
  stopRun: () => void agent.call((remote) => remote.stop()),
  pause: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
});
