/** How well a model uses a paired bridge, and whether the bridge's tools draw other requests away. */
import type { DrivenApp } from '../cli/driver.ts';
import { bridgeFor } from '../cli/own-bridge.ts';
import { say } from '../cli/progress.ts';
import { madeUpWorkstation } from './made-up-workstation.ts';
import { Runner } from './runner.ts';
import { bridgeDevelopment, bridgeTest } from './scenarios/bridge.ts';
import { DEVELOPMENT } from './scenarios/development.ts';
import { REWORDINGS } from './scenarios/rewordings.ts';
import type { Scenario } from './scenarios/scenario.ts';

async function passedOf(runner: Runner, scenarios: Scenario[]): Promise<string> {
  let passed = 0;
  for (const scenario of scenarios) {
    const result = await runner.run({ id: scenario.task, kind: 'task', scenario });
    if (result.passed) passed++;
    const verdict = result.passed ? 'right' : (result.error?.code ?? 'wrong');
    say(
      `${verdict}  ${result.id}  ${result.replies.join('  →  ')}  =  ${JSON.stringify(result.output)}`,
    );
  }
  return `${passed} of ${scenarios.length} passed`;
}

const paired = (scenariosOn: (site: string) => Scenario[]) => async (app: DrivenApp) => {
  const workstation = await madeUpWorkstation();
  try {
    const during = await bridgeFor(workstation.config);
    return await during(app, () =>
      passedOf(new Runner(app, 1, 'grant'), scenariosOn(workstation.site)),
    );
  } finally {
    await workstation.close();
  }
};

export const BRIDGE_SUITES = {
  'bridge-development': paired(bridgeDevelopment),
  bridge: paired(bridgeTest),
  /** To be set beside the same two suites without a bridge. */
  'bridge-bystanders': paired(() => [...REWORDINGS, ...DEVELOPMENT]),
};
