import { join } from 'node:path';
import { abortable } from '../../workers/contracts/abort.ts';
import { payloadsOf, type LogEvent } from '../../workers/contracts/events.ts';
import { attempt, Fault } from '../../workers/contracts/failure.ts';
import { GPU_VERDICTS, whyNoGpuForGguf } from '../../workers/contracts/inference-api.ts';
import type { Lineup } from '../../workers/contracts/pool.ts';
import { failedReport, reportOf, type Report } from '../../workers/contracts/report.ts';
import { withApp, type DrivenApp } from '../driver.ts';
import { resolveEngine, type EngineOptions } from '../engine-options.ts';
import { EXIT, exitStatusOf } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { printable } from '../output.ts';
import { say, sayEvent } from '../progress.ts';
import { checkInputFiles, prepareOutFolder, saveArtifact } from '../task-files.ts';

export interface RunOptions extends EngineOptions {
  file: string[];
  profile?: string;
  out?: string;
  seed: number;
  yes?: boolean;
  json?: boolean;
}

async function loadModel(app: DrivenApp, lineup: Lineup): Promise<void> {
  const info = await app.call('seat', lineup);
  const { engine, degraded } = info;
  const name = info.adapter ? `${info.name}, tuned,` : info.name;
  if (degraded) return say(`${name} on the ${engine} engine, degraded: ${degraded.message}`);
  if (engine === 'demo') return say('Demo responder: keyword rules, not a model.');
  if (engine === 'local')
    return say(`${name} in a local runtime. What it does with prompts is up to it.`);
  const found = lineup.guardian.engine === 'cpu' ? null : await app.call('capabilities');
  const usable = `${GPU_VERDICTS.usable} (${found?.adapter})`;
  const why = found && (engine === 'gpu' ? usable : whyNoGpuForGguf(found));
  say(`${name} on the ${engine} engine${why ? `: ${why}` : ''}.`);
}

async function addFile(app: DrivenApp, path: string): Promise<void> {
  await app.pick(path);
  const { added, refused } = await app.call('addPicked');
  const messages = refused.map(({ message }) => message);
  if (added.length === 0)
    throw new Fault('bad-file', messages[0] ?? `${path} holds nothing to read.`);
  for (const message of messages) say(`Left out: ${message}`);
}

async function deliver(app: DrivenApp, report: Report, folder: string): Promise<Report> {
  const artifacts: string[] = [];
  for (const name of report.artifacts) {
    const saved = await saveArtifact(
      folder,
      name,
      Buffer.from(await app.call('readFile', name), 'base64'),
    );
    say(`Saved ${join(folder, saved)}${saved === name ? '' : `, as ${name} exists there`}.`);
    artifacts.push(saved);
  }
  return { ...report, artifacts };
}

/** The app asks before it forgets. Here, `--yes` is the answer. */
async function settled(app: DrivenApp, report: Report, { yes }: RunOptions): Promise<Report> {
  const outcome = payloadsOf(report.events, 'task.ended')[0]?.outcome;
  const body = outcome?.status === 'done' ? outcome.answer.body : null;
  if (body?.kind !== 'memories' || !body.toForget) return report;
  if (!yes) return { ...report, notes: [...report.notes, 'To confirm, run it again with --yes.'] };
  for (const { id } of body.entries) await app.call('forget', id);
  const ids = new Set(report.events.map(({ id }) => id));
  return {
    ...report,
    answer: ['Forgotten:', ...body.entries.map(({ text }) => text)].join('\n'),
    notes: ['It is erased from the memory and the log. Older backups still hold it.'],
    events: (await app.call('session')).filter(({ id }) => ids.has(id)),
  };
}

async function perform(task: string, options: RunOptions, heard: LogEvent[]): Promise<Report> {
  if (task.trim() === '') throw new Fault('bad-input', 'The task is empty.');
  const files = [...new Set(options.file)];
  await checkInputFiles(files);
  const engine = await resolveEngine(options);
  if (options.out) await prepareOutFolder(options.out);
  const onEvent = (event: LogEvent) => {
    heard.push(event);
    sayEvent(event);
  };
  const stop = interruption();
  return withApp(engine, options.profile, onEvent, async (app) => {
    for (const path of files) await abortable(addFile(app, path), stop);
    await abortable(loadModel(app, engine.lineup), stop);
    if (files.length === 0 && !options.profile)
      say('No --file given: working on the sample project.');
    stop.addEventListener('abort', () => void attempt(() => app.call('stop')));
    const events = await app.call('run', task, options.seed, false);
    const report = await settled(app, reportOf(events), options);
    // A temporary profile is about to go, so its artifacts need a home.
    const folder = options.out ?? (options.profile ? null : '.');
    return folder === null ? report : deliver(app, report, folder);
  });
}

export async function run(task: string, options: RunOptions): Promise<number> {
  const heard: LogEvent[] = [];
  const result = await attempt(() => perform(task, options, heard));
  const report = result.ok ? result.value : failedReport(result.error, heard);
  if (options.json) console.log(JSON.stringify(report));
  if (report.error) {
    say(`loupe: ${report.error.message}`);
    return result.ok ? EXIT.failed : exitStatusOf(report.error.code);
  }
  if (!options.json) console.log(printable(report.answer));
  report.notes.forEach(say);
  return EXIT.done;
}
