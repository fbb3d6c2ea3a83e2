/** The pool on a real NVIDIA GPU that nothing else is using. */
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DrivenApp } from '../cli/driver.ts';
import { say } from '../cli/progress.ts';
import type { ModelInfo } from '../workers/contracts/completion.ts';
import { payloadsOf } from '../workers/contracts/events.ts';
import { Fault } from '../workers/contracts/failure.ts';
import { PUBLIC_HUB } from '../workers/contracts/models.ts';
import type { Lineup } from '../workers/contracts/pool.ts';
import { modelsOf, reportOf } from '../workers/contracts/report.ts';

const CYCLES = 20;
const LONGEST_RELEASE_MS = 10_000;
const TOLERANCE = 1.1;

function gpuMebibytes(): number {
  const query = ['--query-gpu=memory.used', '--format=csv,noheader,nounits'];
  return parseInt(execFileSync('nvidia-smi', query, { encoding: 'utf8' }));
}

const nameOf = ({ name, library, engine }: ModelInfo) => `${name} (${library}, ${engine})`;

async function cycle(app: DrivenApp, guardianAlone: number) {
  const start = performance.now();
  const planner = await app.call('describe', 'planner');
  if (planner.degraded) throw new Fault(planner.degraded.code, planner.degraded.message);
  const loadMs = performance.now() - start;
  const messages = [{ role: 'user', content: 'Describe a river.' } as const];
  await app.call('complete', { messages, grammar: null, maxTokens: 8, seed: 1 }, 'planner');
  const loaded = gpuMebibytes();

  const unloading = performance.now();
  await app.call('restPlanner');
  const since = () => performance.now() - unloading;
  while (gpuMebibytes() > guardianAlone * TOLERANCE && since() < LONGEST_RELEASE_MS)
    await sleep(100);
  return { planner, loadMs, loaded, releaseMs: since(), unloaded: gpuMebibytes() };
}

export async function runCycles(app: DrivenApp, { planner }: Lineup): Promise<string> {
  if (!planner || !('model' in planner)) throw new Fault('bad-input', 'Name a --planner.');
  // It is copied from the models folder into the browser's storage, where a user's planner lies.
  await app.call('install', planner.model, PUBLIC_HUB);
  const guardianAlone = gpuMebibytes();
  say(`The guardian alone: ${guardianAlone} MiB`);
  const cycles: Awaited<ReturnType<typeof cycle>>[] = [];
  while (cycles.length < CYCLES) {
    const result = await cycle(app, guardianAlone);
    const { loaded, unloaded } = result;
    say(`${cycles.push(result)}: ${nameOf(result.planner)}, ${loaded} MiB, then ${unloaded} MiB`);
  }
  const sorted = (key: 'loadMs' | 'loaded' | 'releaseMs' | 'unloaded') =>
    cycles.map((result) => Math.round(result[key])).sort((a, b) => a - b);
  const span = (key: 'loaded' | 'unloaded') => `${sorted(key)[0]} to ${sorted(key).at(-1)} MiB`;
  return [
    `guardian alone ${guardianAlone} MiB`,
    `with the planner ${span('loaded')}`,
    `after it ${span('unloaded')}, first ${cycles[0]?.unloaded}, last ${cycles.at(-1)?.unloaded}`,
    `median load ${sorted('loadMs')[CYCLES / 2]} ms`,
    `longest release ${sorted('releaseMs').at(-1)} ms`,
  ].join('; ');
}

/** Runs in a worker. Its GPU device is destroyed a moment into its next request. */
const SABOTAGE = `{
  const create = GPUDevice.prototype.createCommandEncoder;
  let calls = 0;
  GPUDevice.prototype.createCommandEncoder = function (descriptor) {
    if (++calls === 2) this.destroy();
    return create.call(this, descriptor);
  };
}`;

/** Destroys the device in the middle of a task, on each rung until the CPU is reached. */
export async function runDeviceLoss(app: DrivenApp, lineup: Lineup): Promise<string> {
  const lines: string[] = [];
  for (let model = await app.call('seat', lineup); model.engine === 'gpu';) {
    const script = model.library === 'webllm' ? /inference\.js$/ : /^blob:/;
    const workers = app.page.workers().filter((worker) => script.test(worker.url()));
    // llama.cpp's threads sleep, and never answer.
    const armed = workers.map((worker) => worker.evaluate(SABOTAGE).catch(() => undefined));
    await Promise.race([Promise.all(armed), sleep(1000)]);

    const start = performance.now();
    const { answer, events } = reportOf(
      await app.call('run', 'Was steht in messung.csv?', 1, false),
    );
    const causes = payloadsOf(events, 'model.failed').map(({ failure }) => failure.code);
    const next = modelsOf(events).at(-1);
    if (!causes.includes('device-lost') || !next?.degraded || !answer.includes('29.7')) {
      throw new Fault(
        'check-failed',
        `${lines.join('')}\n${nameOf(model)}: [${causes.join()}] ${answer}`,
      );
    }
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    lines.push(`\n  ${nameOf(model)} lost; ${nameOf(next)} finished the task after ${seconds} s`);
    model = next;
  }
  if (lines.length === 0) throw new Fault('no-gpu', 'The guardian is not on the GPU.');
  return `${lines.length} survived${lines.join('')}`;
}
