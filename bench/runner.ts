import type { DrivenApp } from '../cli/driver.ts';
import { say } from '../cli/progress.ts';
import { payloadsOf } from '../workers/contracts/events.ts';
import { attempt } from '../workers/contracts/failure.ts';
import { failedReport, reportOf } from '../workers/contracts/report.ts';
import type { Scenario } from './scenarios/scenario.ts';
import { passes } from './scoring.ts';

/** Runs a scenario in a workspace that holds its files only, and leaves the workspace empty. */
async function runScenario(app: DrivenApp, { task, files, expect, after, tour = false }: Scenario) {
  const result = await attempt(async () => {
    for (const [name, text] of Object.entries(files)) {
      await app.call('addFile', name, Buffer.from(text).toString('base64'));
    }
    await app.call('newSession');
    if (after) await app.call('run', after, 1, tour);
    return reportOf(await app.call('run', task, 1, tour));
  });
  const report = result.ok ? result.value : failedReport(result.error);
  const artifacts: Record<string, string> = {};
  for (const name of report.artifacts) {
    artifacts[name] = Buffer.from(await app.call('readFile', name), 'base64').toString();
  }
  for (const name of [...Object.keys(files), ...report.artifacts])
    await app.call('removeFile', name);
  return { passed: passes(expect, report, artifacts), report };
}

export async function runSuite(app: DrivenApp, scenarios: Scenario[]): Promise<string> {
  const seconds: number[] = [];
  let passed = 0;
  for (const scenario of scenarios) {
    const start = performance.now();
    const outcome = await runScenario(app, scenario);
    seconds.push((performance.now() - start) / 1000);
    passed += Number(outcome.passed);
    const replies = payloadsOf(outcome.report.events, 'model.replied').map(
      ({ completion }) => completion.text,
    );
    say(
      `${outcome.passed ? 'pass' : 'FAIL'}  ${seconds.at(-1)?.toFixed(1)} s  ${scenario.task}  →  ${replies.join('  →  ')}`,
    );
  }
  const median = seconds.toSorted((a, b) => a - b)[seconds.length >> 1] ?? 0;
  return `${passed} of ${scenarios.length} passed; median ${median.toFixed(1)} s a task`;
}
