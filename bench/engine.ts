import type { DrivenApp } from '../cli/driver.ts';
import { Fault } from '../workers/contracts/failure.ts';
import type { EngineChoice } from '../workers/contracts/pool.ts';
import { decisionRates, LONG } from './speed/rates.ts';

export async function runContract(app: DrivenApp, choice: EngineChoice): Promise<string> {
  const checks = await app.call('checkContract', choice);
  const lines = checks.map(
    ({ name, problem }) => `\n  ${problem ? `FAIL  ${name}: ${problem}` : `pass  ${name}`}`,
  );
  if (checks.some(({ problem }) => problem)) throw new Fault('check-failed', lines.join(''));
  return `${checks.length} of ${checks.length} passed${lines.join('')}`;
}

export async function runSpeed(app: DrivenApp): Promise<string> {
  const { promptTokensPerSecond: prompt, outputTokensPerSecond: output } = await decisionRates(
    app,
    LONG,
  );
  return `${prompt.toFixed(1)} prompt tokens/s, ${output.toFixed(1)} output tokens/s`;
}
