/**
 * Has a model in a loopback runtime summarise a text of ten times the window, and then asks for each
 * planted fact: with the file, and from the flushed context alone. Usage: URL [WINDOW]
 */
import { passingMemory } from '../workers/agent/aams/recall.ts';
import { LIMITS } from '../workers/agent/loop/limits.ts';
import { runTask } from '../workers/agent/loop/run-task.ts';
import type { Model } from '../workers/contracts/completion.ts';
import { payloadsOf, type Entry } from '../workers/contracts/events.ts';
import { connectRuntime } from '../workers/inference/engines/local-runtime.ts';
import { chronicle, PLANTED } from './made-up-chronicle.ts';
import { workspaceOf } from './tuning/episode.ts';

const [url = '', size = '512'] = process.argv.slice(2);
const window = Number(size);
const engine = await connectRuntime(url, '');
const model: Model = {
  info: { ...engine.info, contextWindow: { tokens: window, estimated: false } },
  countTokens: (messages) => engine.countTokens(messages),
  complete: (...call) => engine.complete(...call),
};

const tokensOf = async (content: string) =>
  (await model.countTokens([{ role: 'user', content }])).tokens;
const sample = chronicle(20_000);
const text = chronicle((window * 10.2 * sample.length) / (await tokensOf(sample)));
const workspace = await workspaceOf({ 'club.txt': text, 'list.txt': 'Bring cups and plates.' });

async function run(request: string, earlier: Entry[]) {
  const events: Entry[] = [];
  await runTask({
    text: request,
    language: 'en',
    seed: 1,
    workspace,
    earlier,
    events,
    bridge: null,
    // The one model stands in for the planner too.
    hasPlanner: earlier.length === 0,
    modelFor: () => Promise.resolve(model),
    corrections: new Map(),
    memory: passingMemory(),
    limits: LIMITS,
    runProgram: () => Promise.resolve({ kind: 'failed', message: 'No program runs here.' }),
    signal: new AbortController().signal,
    record: (payload) => Promise.resolve(void events.push({ payload })),
    consent: () => Promise.resolve(false),
    showDraft: () => undefined,
    beforeStep: () => Promise.resolve(),
  });
  return { events, outcome: payloadsOf(events, 'task.ended')[0]?.outcome };
}

const { events, outcome } = await run('Summarise club.txt', []);
const usages = payloadsOf(events, 'model.replied').map(({ completion }) => completion.usage);
console.log({
  outcome,
  window,
  material: await tokensOf(text),
  modelCalls: usages.length,
  flushes: payloadsOf(events, 'context.flushed').length,
  largestPrompt: Math.max(...usages.map((it) => it.promptTokens)),
  largestWithReply: Math.max(...usages.map((it) => it.promptTokens + it.completionTokens)),
});

async function missed(): Promise<string[]> {
  const questions: string[] = [];
  for (const { question, sentence } of PLANTED) {
    const { outcome } = await run(question, events);
    const isFound = outcome?.status === 'done' && String(outcome.answer.value).includes(sentence);
    if (!isFound) questions.push(question);
  }
  return questions;
}

console.log({ planted: PLANTED.length, missedWithFile: await missed() });
await workspace.remove('club.txt');
console.log({ missedWithoutFile: await missed() });
