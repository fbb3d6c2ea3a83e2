import type { LogEvent } from '../workers/contracts/events.ts';

/** Progress goes to standard error, so that standard output holds results only. */
export function say(line: string): void {
  // Text from files and models must not steer the terminal.
  process.stderr.write(`${line.replace(/(?!\n)\p{Cc}/gu, ' ')}\n`);
}

const brief = (text: string) => text.replace(/\s+/g, ' ').slice(0, 160);

export function sayEvent({ payload }: LogEvent): void {
  if (payload.type === 'model.replied') {
    const { text, usage, timing } = payload.completion;
    const seconds = ((timing.promptMs + timing.outputMs) / 1000).toFixed(1);
    const tokens = `${usage.estimated ? 'about ' : ''}${usage.promptTokens} + ${usage.completionTokens} tokens`;
    say(`pass ${payload.pass}  model: ${brief(text)}  (${tokens}, ${seconds} s)`);
  } else if (payload.type === 'model.changed') {
    const { name, engine, degraded } = payload.model;
    const label = degraded ? `, degraded: ${degraded.message}` : '.';
    say(`The ${payload.role}'s work goes to ${name} on the ${engine} engine${label}`);
  } else if (payload.type === 'model.failed') {
    say(`pass ${payload.pass}  failed: ${payload.failure.message}`);
  } else if (payload.type === 'reply.rejected') {
    say(`pass ${payload.pass}  agent: ${brief(payload.mistake.feedback)}`);
  } else if (payload.type === 'plan.made') {
    say(`Plan, by the ${payload.by}:`);
    for (const { id, text } of payload.plan.subtasks) say(`  ${id}. ${brief(text)}`);
  } else if (payload.type === 'step.started') {
    say(`step ${payload.step}${payload.reason === null ? '' : `, again by the ${payload.role}`}`);
  } else if (payload.type === 'step.ended') {
    const { step, outcome, checked } = payload;
    say(
      `step ${step}  ${outcome.status === 'done' ? `passed: ${checked}` : `failed: ${outcome.failure.message}`}`,
    );
  } else if (payload.type === 'model.released') {
    say(`The ${payload.role} is unloaded.`);
  } else if (payload.type === 'tool.called') {
    say(
      `pass ${payload.pass}  ${payload.actor}: ${payload.tool} ${brief(JSON.stringify(payload.input))}`,
    );
  } else if (payload.type === 'tool.returned' && payload.result.kind === 'refused') {
    say(`pass ${payload.pass}  bridge: refused. ${brief(payload.result.reason)}`);
  }
}
