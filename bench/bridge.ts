/** How well a model uses a paired bridge, and whether the bridge's tools draw other requests away. */
import type { DrivenApp } from '../cli/driver.ts';
import { bridgeFor } from '../cli/own-bridge.ts';
import { say } from '../cli/progress.ts';
import type { Approvals } from '../workers/contracts/control-api.ts';
import { madeUpWorkstation } from './made-up-workstation.ts';
import { Runner, type Result } from './runner.ts';
import { bridgeDevelopment, bridgeTest } from './scenarios/bridge.ts';
import { DEVELOPMENT } from './scenarios/development.ts';
import { REWORDINGS } from './scenarios/rewordings.ts';
import type { Scenario } from './scenarios/scenario.ts';

type ScenariosOn = (site: string) => Scenario[];

/** The whole output holds the answer anyway, so a line that is picked must hold it too. */
const pointsAstray = ({ output }: Result, { expect }: Scenario) =>
  typeof output === 'string' &&
  expect.kind === 'contains' &&
  !expect.texts.every((text) => output.includes(text));

async function resultsOf(runner: Runner, scenarios: Scenario[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const scenario of scenarios) {
    const ran = await runner.run({ id: scenario.task, kind: 'task', scenario });
    const result = { ...ran, passed: ran.passed && !pointsAstray(ran, scenario) };
    const verdict = result.passed ? 'right' : (result.error?.code ?? 'wrong');
    say(`${verdict}  ${result.id}  ${result.replies.join('  →  ')}`);
    results.push(result);
  }
  return results;
}

async function paired(app: DrivenApp, scenariosOn: ScenariosOn, approvals: Approvals) {
  const workstation = await madeUpWorkstation();
  try {
    const during = await bridgeFor(workstation.config);
    const runner = new Runner(app, 1, approvals);
    return await during(app, () => resultsOf(runner, scenariosOn(workstation.site)));
  } finally {
    await workstation.close();
  }
}

const passedOf = (results: Result[]) =>
  `${results.filter(({ passed }) => passed).length} of ${results.length} passed`;

const scoring = (scenariosOn: ScenariosOn) => async (app: DrivenApp) =>
  passedOf(await paired(app, scenariosOn, 'grant'));

/** Requests that have nothing to do with the workstation. A call is declined, which ends its task. */
async function bystanders(app: DrivenApp): Promise<string> {
  const scenarios = [...REWORDINGS, ...DEVELOPMENT].filter(({ tour }) => !tour);
  const results = await paired(app, () => scenarios, 'decline');
  const drawn = results.filter(({ error }) => ['declined', 'refused'].includes(error?.code ?? ''));
  return `${passedOf(results)}; ${drawn.length} went to the bridge`;
}

export const BRIDGE_SUITES = {
  'bridge-development': scoring(bridgeDevelopment),
  bridge: scoring(bridgeTest),
  'bridge-bystanders': bystanders,
};
