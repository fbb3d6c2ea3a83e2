import type { Answer } from '../../contracts/answer.ts';
import type { Failure } from '../../contracts/failure.ts';
import { isWritable } from '../artifacts/writers/writers.ts';
import { withoutRemoteFiles, withRefusals } from '../bridge/calls.ts';
import { overBridge } from '../bridge/moves.ts';
import type { Situation } from '../context/situation.ts';
import type { Decision } from '../decisions/decision.ts';
import { fileRole } from '../decisions/file-role.ts';
import { followUp } from '../decisions/follow-up.ts';
import { opening } from '../decisions/opening.ts';
import { nothingFound, pickPassage } from '../decisions/passage.ts';
import { route } from '../decisions/route.ts';
import { onSource } from '../source/moves.ts';
import type { Wording } from '../text/language.ts';
import { clip, fold } from '../text/words.ts';
import { runCode } from '../tools/run-code.ts';
import type { Tool } from '../tools/tool.ts';
import { writeFile } from '../tools/write-file.ts';
import {
  afterMiss,
  changeOfFiles,
  conversation,
  failedManner,
  mannerDue,
  mayBeOnText,
  withoutPasted,
} from '../writing/moves.ts';
import { amending } from './amending.ts';
import { bestMiss, elsewhere } from './elsewhere.ts';
import type { Progress, Stage } from './progress.ts';

export type Move =
  | { kind: 'ask'; decision: Decision }
  | { kind: 'call'; tool: string; input: unknown }
  | { kind: 'finish'; answer: Answer }
  | { kind: 'fail'; failure: Failure };

const ask = (decision: Decision): Move => ({ kind: 'ask', decision });
const fail = (code: Failure['code'], message: string): Move => ({
  kind: 'fail',
  failure: { code, message },
});

const UNUSED: Wording<[string]> = {
  en: (files) => `This answer does not use ${files}. Ask about one file at a time.`,
  de: (files) => `Diese Antwort nutzt ${files} nicht. Frage nach einer Datei auf einmal.`,
};

/** An answer that leaves out a file which the request named says so. */
function withOmissions(
  answer: Answer,
  { calls, written }: Progress,
  { named, files, language }: Situation,
): Answer {
  const inputs = JSON.stringify(calls);
  const parts = files.filter(({ name }) => named.includes(name));
  // One sheet is enough to have used its workbook.
  const used = parts
    .filter(({ name }) => inputs.includes(JSON.stringify(name).slice(1, -1)))
    .map(({ file }) => file);
  const unused = [...new Set(parts.map(({ file }) => file))].filter((file) => !used.includes(file));
  if (unused.length === 0 || written.length > 0 || calls.at(-1)?.tool === runCode.name)
    return answer;
  return { ...answer, notes: [...answer.notes, UNUSED[language](clip(unused.join(', '), 200))] };
}

/** A task that is to yield a file is not over until the file is written. */
function deliver(answer: Answer, owed: string | undefined, progress: Progress): Move {
  if (owed === undefined) return { kind: 'finish', answer };
  const problem = progress.setbacks.at(-1)?.feedback ?? (progress.finding ? null : answer.text);
  if (problem !== null) return fail('check-failed', `${owed} was not written. ${problem}`);
  return { kind: 'call', tool: writeFile.name, input: { file: owed } };
}

/** Asks a tool's next question or, with all answered, calls it again with the answers. */
function carryOn(
  job: Extract<Stage, { kind: 'job' }>,
  progress: Progress,
  situation: Situation,
  tools: Tool[],
): Move {
  const call = progress.calls.at(-1);
  const tool = tools.find(({ name }) => name === call?.tool);
  if (!call || !tool?.ask) return fail('internal', 'No tool has asked these questions.');
  const question = job.questions[job.values.length];
  if (question) {
    const decisionOn = tool.ask.bind(tool, call.input);
    const decision = decisionOn(question, situation);
    if (decision.grammar) return ask(decision);
    // A text in pieces is one conversation, so that names and tone carry over.
    const context = job.questions.slice(job.flushed, job.values.length).map((earlier, at) => ({
      prompt: decisionOn(earlier, situation).prompt,
      reply: job.values[job.flushed + at] ?? '',
    }));
    return ask({ ...decision, context });
  }
  const problem = progress.setbacks.at(-1);
  if (problem) return fail('check-failed', problem.feedback);
  const answers = job.questions.map(({ about, field }, at) => {
    const value = job.values[at];
    return { about, field, ...(value && { value }) };
  });
  return { kind: 'call', tool: tool.name, input: { ...(call.input as object), answers } };
}

/** The control flow of a task. Code decides what is asked next; the model decides the answer. */
export function nextMove(progress: Progress, surveyed: Situation, tools: Tool[]): Move {
  const { stage, pending, written, targets, expected } = progress;
  const situation = withoutRemoteFiles(progress, withoutPasted(progress, surveyed));
  const settled = changeOfFiles(progress, situation) ?? failedManner(progress);
  if (settled) return settled;
  const manner = mannerDue(progress, situation);
  if (manner) return ask(manner);
  if (pending) return { kind: 'call', ...pending };
  const remote = overBridge(progress, situation);
  if (remote) return remote;
  const missing = expected.find((file) => situation.absent.includes(file));
  if (missing !== undefined) {
    const names = situation.candidates.map((file) => file.name).join(', ');
    return fail('missing-file', `There is no file named ${missing}. At hand: ${names}.`);
  }

  const owed = situation.absent.filter(
    (file) => !written.some(({ requested }) => fold(requested) === fold(file)),
  );
  const unclear = [...owed, ...situation.remade].find(
    (file) => !targets.includes(file) && !expected.includes(file),
  );
  if (unclear !== undefined) return ask(fileRole(situation, unclear));
  const foreign = owed.find((file) => !isWritable(file));
  if (foreign !== undefined) {
    return fail(
      'missing-file',
      `There is no file named ${foreign}, and Loupe cannot write that type.`,
    );
  }

  const coding = onSource(progress, situation, owed);
  if (coding) return coding;

  const lookFurther = (nothing: Answer) =>
    elsewhere(progress, situation) ?? afterMiss(nothing, progress, situation);
  const orElsewhere = (nothing: Answer) =>
    lookFurther(nothing) ?? deliver(nothing, owed[0], progress);
  const lastCall = progress.calls.at(-1);
  const isOnText = mayBeOnText(progress, situation);
  switch (stage.kind) {
    case 'start':
      return (
        amending(progress, situation) ??
        ask(situation.mayFollowUp ? followUp(situation) : opening(situation, tools, isOnText))
      );
    case 'goal': {
      const isSaid = stage.tool === null && progress.asking === 'goal' && progress.wasTuned;
      const said = isSaid ? progress.replies.at(-1) : undefined;
      return ask({ ...route(situation, tools, stage.tool, isOnText), said });
    }
    case 'prepare': {
      const tool = tools.find(({ name }) => name === stage.tool);
      // A tuned model meant its query. Sent back to it, it could only ask another question.
      const isEmpty = progress.wasTuned && progress.setbacks.at(-1)?.cause === 'tool-error';
      const nothing = isEmpty && tool?.noResult?.(lastCall?.input, situation);
      if (nothing) return orElsewhere(nothing);
      const decision = tool?.prepare?.(situation, stage.file);
      return decision ? ask(decision) : fail('internal', `${stage.tool} has no input to prepare.`);
    }
    case 'pick':
      return stage.passages.length > 0
        ? ask(pickPassage(situation, stage.passages))
        : orElsewhere(nothingFound(situation.language, []));
    case 'memories': {
      const tool = tools.find(({ name }) => name === lastCall?.tool);
      const decision = tool?.choose?.(lastCall?.input, stage.entries, situation);
      return decision ? ask(decision) : fail('internal', 'No tool has found these entries.');
    }
    case 'converse':
      return ask(conversation(progress, situation));
    case 'job':
      return carryOn(stage, progress, situation, tools);
    case 'answered': {
      const isMiss = stage.answer.grounded && !progress.finding && written.length === 0;
      const next = isMiss && lookFurther(stage.answer);
      if (next) return next;
      const source = tools.find(({ name }) => name === progress.finding?.call?.tool);
      const usual = written.length === 0 ? source?.yields?.[situation.language] : undefined;
      const answer = withRefusals(
        withOmissions(
          isMiss ? bestMiss(stage.answer, progress) : stage.answer,
          progress,
          situation,
        ),
        progress,
        situation,
      );
      return deliver(answer, owed[0] ?? usual, progress);
    }
  }
}
