import { join } from 'node:path';
import { abortable } from '../../workers/contracts/abort.ts';
import { payloadsOf, type LogEvent } from '../../workers/contracts/events.ts';
import { attempt, Fault } from '../../workers/contracts/failure.ts';
import { GPU_VERDICTS, whyNoGpuForGguf } from '../../workers/contracts/inference-api.ts';
import type { Lineup } from '../../workers/contracts/pool.ts';
import { failedReport, reportOf, type Report } from '../../workers/contracts/report.ts';
import { approvalsFor, askAtTerminal, sayEffect } from '../approval.ts';
import { withApp, type DrivenApp } from '../driver.ts';
import { resolveEngine, type EngineOptions } from '../engine-options.ts';
import { EXIT, exitStatusOf } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { bridgeFor } from '../own-bridge.ts';
import { printable } from '../output.ts';
import { say, sayEvent } from '../progress.ts';
import { checkInputFiles, prepareOutFolder, saveArtifact } from '../task-files.ts';

export interface RunOptions extends EngineOptions {
  file: string[];
  profile?: string;
  out?: string;
  seed: number;
  bridge?: string;
  yes?: boolean;
  resume?: boolean;
  saveSkill?: string;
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
  const ends = [
    ...payloadsOf(report.events, 'step.ended'),
    ...payloadsOf(report.events, 'task.ended'),
  ];
  const entries = ends.flatMap(({ outcome }) => {
    const body = outcome.status === 'done' ? outcome.answer.body : null;
    return body?.kind === 'memories' && body.toForget ? body.entries : [];
  });
  if (entries.length === 0) return report;
  if (!yes) return { ...report, notes: [...report.notes, 'To confirm, run it again with --yes.'] };
  for (const { id } of entries) await app.call('forget', id);
  const ids = new Set(report.events.map(({ id }) => id));
  return {
    ...report,
    answer: [
      ...(report.plan ? [report.answer] : []),
      'Forgotten:',
      ...entries.map(({ text }) => text),
    ].join('\n'),
    notes: ['It is erased from the memory and the log. Older backups still hold it.'],
    events: (await app.call('session')).filter(({ id }) => ids.has(id)),
  };
}

function checkOptions(task: string | undefined, { resume, saveSkill, profile }: RunOptions): void {
  const refuse = (message: string) => new Fault('bad-input', message);
  if (resume && task !== undefined)
    throw refuse('--resume goes on with the last task. Give no new one.');
  if (!resume && task === undefined) throw refuse('Give a task, or --resume.');
  if (task?.trim() === '') throw refuse('The task is empty.');
  if (resume && !profile) throw refuse('--resume needs the --profile that holds the task.');
  if (saveSkill !== undefined && !profile)
    throw refuse('--save-skill needs a --profile to keep it in.');
}

/** The task has done its work, so a skill that cannot be kept does not fail it. */
async function withSkill(
  app: DrivenApp,
  report: Report,
  name: string | undefined,
): Promise<Report> {
  if (name === undefined || report.status !== 'done') return report;
  const saved = await attempt(() => app.call('saveSkill', report.events[0]?.task ?? '', name));
  const note = saved.ok
    ? `Saved as the skill “${saved.value.title}”.`
    : `No skill was saved. ${saved.error.message}`;
  return { ...report, notes: [...report.notes, note] };
}

async function perform(
  task: string | undefined,
  options: RunOptions,
  heard: LogEvent[],
): Promise<Report> {
  checkOptions(task, options);
  const files = [...new Set(options.file)];
  await checkInputFiles(files);
  const bridge = await bridgeFor(options.bridge);
  const engine = await resolveEngine(options);
  if (options.out) await prepareOutFolder(options.out);
  const stop = interruption();
  const approvals = approvalsFor(options.yes);
  let answer: (granted: boolean) => unknown = () => undefined;
  const onEvent = (event: LogEvent) => {
    // A branch begins with copies of what the user has seen and answered.
    const copied = payloadsOf(heard, 'task.started')[0]?.from?.events ?? 0;
    if (heard.push(event) <= copied + 1 && copied > 0) return;
    sayEvent(event);
    if (event.payload.type !== 'approval.asked') return;
    sayEffect(event.payload.effect);
    if (approvals === 'ask') void askAtTerminal(stop).then(answer);
    else
      say(
        approvals === 'grant'
          ? 'Allowed by --yes.'
          : 'Declined: there is no terminal to ask at. --yes allows it.',
      );
  };
  return withApp(engine, options.profile, onEvent, async (app) => {
    answer = (granted) => attempt(() => app.call('approve', granted));
    for (const path of files) await abortable(addFile(app, path), stop);
    await abortable(loadModel(app, engine.lineup), stop);
    if (files.length === 0 && !options.profile)
      say('No --file given: working on the sample project.');
    stop.addEventListener('abort', () => void attempt(() => app.call('stop')));
    const events = await bridge(app, () =>
      task === undefined
        ? app.call('resume', approvals)
        : app.call('run', task, options.seed, false, approvals),
    );
    const report = await withSkill(
      app,
      await settled(app, reportOf(events), options),
      options.saveSkill,
    );
    // A temporary profile is about to go, so its artifacts need a home.
    const folder = options.out ?? (options.profile ? null : '.');
    return folder === null ? report : deliver(app, report, folder);
  });
}

export async function run(task: string | undefined, options: RunOptions): Promise<number> {
  const heard: LogEvent[] = [];
  const result = await attempt(() => perform(task, options, heard));
  const report = result.ok ? result.value : failedReport(result.error, heard);
  if (options.json) console.log(JSON.stringify(report));
  if (report.error) {
    if (report.error.code === 'partial' && !options.json) console.log(printable(report.answer));
    say(`loupe: ${report.error.message}`);
    return result.ok ? EXIT.failed : exitStatusOf(report.error.code);
  }
  if (!options.json) console.log(printable(report.answer));
  report.notes.forEach(say);
  return EXIT.done;
}
