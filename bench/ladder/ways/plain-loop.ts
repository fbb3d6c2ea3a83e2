/** The usual agent loop: tools in the prompt, one example, free replies and a lenient parser. */
import { neutralise } from '../../../workers/agent/context/prompt.ts';
import { startOf } from '../../../workers/agent/loop/run-task.ts';
import type { Task } from '../../../workers/agent/loop/task.ts';
import { answerAsText, answerFrom, type Answer } from '../../../workers/contracts/answer.ts';
import type { Message, Model } from '../../../workers/contracts/completion.ts';
import type { ToolResult } from '../../../workers/contracts/events.ts';
import { attempt, Fault, unwrap } from '../../../workers/contracts/failure.ts';
import { endingOf } from './ending.ts';
import { callIn, resultOf, type PlainCall } from './plain-calls.ts';

export const PLAIN_LOOP = 'plain-loop';

export const mostSteps = (level: number) => 4 + 3 * level;

/** A reply may take a quarter of the window, and a tool's result about a third. */
const ROOM = { reply: 1 / 4, charactersOfResult: 1 };

const OPENING: Message[] = [
  {
    role: 'system',
    content: [
      'Do the task with these tools, one call a reply:',
      'list() names the files.',
      'read("file") gives a file.',
      'calculate("2 * (3 + 4)") gives the number.',
      'write("file") saves the code block that follows it.',
      'run("python") or run("javascript") runs the code block that follows it, and gives what it prints. A program gets a table\'s rows from read_table(name) or readTable(name).',
      'answer("text") ends the task. Give every result that was asked for.',
    ].join('\n'),
  },
  { role: 'user', content: 'Files: fruit.csv\nTask: Count all crates, and note that in sum.txt.' },
  { role: 'assistant', content: 'read("fruit.csv")' },
  { role: 'user', content: 'Fruit,Crates\npear,4\nplum,9' },
  { role: 'assistant', content: 'calculate("4 + 9")' },
  { role: 'user', content: '13' },
  { role: 'assistant', content: 'write("sum.txt")\n```\n13 crates\n```' },
  { role: 'user', content: 'Wrote sum.txt.' },
  { role: 'assistant', content: 'answer("13 crates")' },
];

/** The oldest turns go until prompt and reply fit. The task stays. */
async function fitted(head: Message[], turns: Message[][], model: Model, room: number) {
  for (let trimmed = 0; trimmed <= turns.length; trimmed++) {
    const messages = [...head, ...turns.slice(trimmed).flat()];
    const prompt = await model.countTokens(messages);
    if (prompt.tokens <= room) return { messages, prompt, trimmed };
  }
  throw new Fault('context-overflow', 'The tools and the task do not fit into the window.');
}

async function observe(task: Task, pass: number, call: PlainCall): Promise<string> {
  const { tool, ...input } = call;
  await task.record({ type: 'decision.made', pass, choice: { kind: 'call', tool, input } });
  await task.record({ type: 'tool.called', pass, tool, input, actor: 'agent' });
  const start = performance.now();
  const ran = await attempt(() => resultOf(call, task));
  if (!ran.ok && ['no-pack', 'stopped'].includes(ran.error.code)) unwrap(ran);
  const result: ToolResult = ran.ok ? ran.value : { kind: 'error', message: ran.error.message };
  const ms = Math.round(performance.now() - start);
  await task.record({ type: 'tool.returned', pass, tool, result, ms });
  if (result.kind === 'error') return `Error: ${result.message}`;
  return 'answer' in result ? answerAsText(result.answer) : '';
}

async function loop(task: Task, level: number): Promise<Answer> {
  const { seed, signal } = task;
  const model = await task.modelFor('guardian');
  const window = model.info.contextWindow.tokens;
  const maxTokens = Math.floor(window * ROOM.reply);
  const files = (await task.workspace.list()).map(({ name }) => name).join(', ');
  const asked: Message = { role: 'user', content: `Files: ${files}\nTask: ${task.text}` };
  const turns: Message[][] = [];
  for (let pass = 1; pass <= mostSteps(level); pass++) {
    signal.throwIfAborted();
    const sent = await fitted([...OPENING, asked], turns, model, window - maxTokens);
    await task.record({
      type: 'model.asked',
      pass,
      decision: PLAIN_LOOP,
      constrained: false,
      ...sent,
    });
    const request = { messages: sent.messages, grammar: null, maxTokens, seed, tuned: false };
    const reply = await attempt(() => model.complete(request, task.showDraft, signal));
    if (!reply.ok) await task.record({ type: 'model.failed', pass, failure: reply.error });
    const completion = unwrap(reply);
    await task.record({ type: 'model.replied', pass, completion });

    const call = callIn(completion.text);
    if (call.tool === 'answer') {
      const basis = 'The model’s own words.';
      const answer = answerFrom({
        text: call.subject,
        value: call.subject,
        basis,
        grounded: false,
      });
      await task.record({ type: 'decision.made', pass, choice: { kind: 'conclude', answer } });
      return answer;
    }
    const seen = (await observe(task, pass, call)).slice(0, window * ROOM.charactersOfResult);
    turns.push([
      { role: 'assistant', content: neutralise(completion.text) },
      { role: 'user', content: neutralise(seen.toWellFormed()) },
    ]);
  }
  throw new Fault('step-limit', `The loop reached its limit of ${mostSteps(level)} steps.`);
}

export async function plainLoop(task: Task, level: number): Promise<void> {
  await task.record(await startOf(task));
  await task.record({ type: 'task.ended', ...(await endingOf(task, () => loop(task, level))) });
}
