/** An event, down to every field that a view reads. The compiler holds it to `LogEvent`, in both directions. */
import { Type, type TProperties } from '@sinclair/typebox';
import { EVENT_VERSION } from '../../../contracts/events.ts';
import { FAILURE_CODES } from '../../../contracts/failure.ts';
import { MEMORY_KINDS } from '../../../contracts/memory.ts';
import type { ValueSpec } from '../../../contracts/tool-spec.ts';
import { effect, plan } from './plan-schema.ts';
import {
  count,
  flag,
  id,
  mapOf,
  named,
  number,
  oneOf,
  orNull,
  text,
  texts,
  time,
} from './schema-parts.ts';

const kind = <Kind extends string, Fields extends TProperties>(name: Kind, fields: Fields) =>
  Type.Object({ kind: Type.Literal(name), ...fields });

const step = <Name extends string, Fields extends TProperties>(name: Name, fields: Fields) =>
  Type.Object({ type: Type.Literal(name), ...fields });

const failure = named('failure', Type.Object({ code: oneOf(...FAILURE_CODES), message: text }));

const tokenCount = named('tokenCount', Type.Object({ tokens: number, estimated: flag }));

const messages = named(
  'messages',
  Type.Array(Type.Object({ role: oneOf('system', 'user', 'assistant'), content: text })),
);

const model = named(
  'model',
  Type.Object({
    engine: oneOf('gpu', 'cpu', 'local', 'demo'),
    library: oneOf('webllm', 'wllama', 'runtime', 'rules', 'replay'),
    name: text,
    contextWindow: tokenCount,
    adapter: Type.Optional(
      Type.Object({
        file: text,
        model: text,
        layers: number,
        width: number,
        decisions: mapOf(text),
      }),
    ),
    degraded: Type.Optional(failure),
  }),
);

const completion = Type.Object({
  text,
  finish: oneOf('stop', 'length'),
  usage: Type.Object({
    promptTokens: number,
    cachedTokens: number,
    completionTokens: number,
    estimated: flag,
  }),
  timing: Type.Object({ promptMs: number, outputMs: number }),
  sent: Type.Optional(messages),
});

const passages = named(
  'passages',
  Type.Array(
    Type.Object({ file: text, line: number, page: Type.Optional(number), heading: text, text }),
  ),
);

const remembered = named(
  'remembered',
  Type.Array(
    Type.Object({
      ...{ id, kind: oneOf(...MEMORY_KINDS), title: text, text, created: time },
      by: oneOf('chat', 'user', 'session', 'import'),
    }),
  ),
);

const exhibit = named(
  'exhibit',
  Type.Union([
    kind('rows', {
      file: text,
      columns: texts,
      rows: Type.Array(Type.Object({ number, cells: texts })),
      total: number,
    }),
    kind('text', { text }),
    kind('passages', { passages }),
    kind('memories', { entries: remembered, toForget: Type.Optional(Type.Literal(true)) }),
    kind('categories', {
      categories: texts,
      items: Type.Array(
        Type.Object({ key: text, text, rows: number, category: text, isTaught: flag }),
      ),
    }),
  ]),
);

const answer = named(
  'answer',
  Type.Object({
    text,
    value: Type.Union([number, text, Type.Null()]),
    body: orNull(exhibit),
    basis: text,
    evidence: orNull(exhibit),
    grounded: flag,
    abridged: flag,
    notes: texts,
    wants: Type.Optional(oneOf('reply', 'larger-model')),
  }),
);

const choice = Type.Union([
  kind('call', { tool: text, input: Type.Unknown() }),
  kind('prepare', { tool: text, file: orNull(text) }),
  kind('target', { file: text, create: flag }),
  kind('mention', { file: text }),
  kind('scope', { followsUp: flag }),
  kind('goal', { tool: orNull(text) }),
  kind('remote', { tool: orNull(text) }),
  kind('fill', { value: orNull(text) }),
  kind('plan', { parts: texts }),
  kind('converse', {}),
  kind('conclude', { answer }),
]);

const mistake = Type.Object({
  kind: oneOf(
    'unreadable',
    'broken-json',
    'cut-off',
    'unknown-tool',
    'bad-input',
    'repeat',
    'unbacked-claim',
  ),
  feedback: text,
});

/** A tool has accepted it. Workpapers and follow-ups read these two fields of any tool's input. */
const acceptedInput = Type.Unsafe<unknown>({
  type: 'object',
  properties: { file: text, files: texts },
});

const artifact = { file: text, requested: text, sha256: text };

const result = Type.Union([
  kind('answer', { answer }),
  kind('written', { answer, ...artifact }),
  kind('produced', { artifacts: Type.Array(Type.Object(artifact)), answer }),
  kind('questions', {
    questions: Type.Array(Type.Object({ about: text, field: text, lines: texts })),
  }),
  kind('passages', { passages }),
  kind('memories', { entries: remembered }),
  kind('error', { message: text }),
  kind('refused', { by: Type.Literal('bridge'), reason: text }),
]);

const outcome = Type.Union([
  Type.Object({ status: Type.Literal('done'), answer }),
  Type.Object({ status: oneOf('failed', 'stopped'), failure }),
]);

const bridgeTool = Type.Object({
  name: text,
  description: Type.Optional(text),
  parameters: Type.Unsafe<ValueSpec>({ type: 'object' }),
  source: oneOf('line', 'command', 'folder', 'web', 'server'),
});

const pass = count;
const role = oneOf('guardian', 'planner');

const payload = Type.Union([
  step('task.started', {
    text,
    language: oneOf('de', 'en'),
    model,
    seed: number,
    files: texts,
    bridge: orNull(oneOf('simulated', 'paired')),
    bridgeTools: Type.Optional(Type.Array(bridgeTool)),
    tour: Type.Optional(Type.Literal(true)),
    imported: Type.Optional(Type.Object({ from: text, record: mapOf(Type.Unknown()) })),
    from: Type.Optional(
      Type.Object({ task: id, how: oneOf('fork', 'retry', 'resume'), events: count }),
    ),
    review: Type.Optional(Type.Literal(true)),
  }),
  step('task.resumed', {}),
  step('plan.made', {
    plan,
    by: oneOf('guardian', 'planner', 'user', 'skill'),
    reopened: Type.Array(count),
    skill: Type.Optional(text),
  }),
  step('step.started', { step: count, role, reason: orNull(text), on: Type.Optional(count) }),
  step('step.ended', { step: count, outcome, artifacts: texts, checked: text }),
  step('user.steered', { text }),
  step('approval.asked', { effect }),
  step('approval.answered', { granted: flag }),
  step('file.claimed', { file: text, requested: text, replaces: orNull(text) }),
  step('context.flushed', { tokens: number, window: number, stored: texts }),
  step('model.released', { role }),
  step('model.changed', { role, model }),
  step('model.asked', {
    pass,
    decision: text,
    messages,
    constrained: flag,
    training: Type.Optional(oneOf('tuned', 'untrained', 'drifted')),
    prompt: tokenCount,
    trimmed: number,
  }),
  step('model.replied', { pass, completion }),
  step('model.failed', { pass, failure }),
  step('reply.rejected', { pass, mistake }),
  step('decision.made', { pass, choice, unasked: Type.Optional(text) }),
  step('tool.called', {
    pass,
    tool: text,
    input: acceptedInput,
    actor: oneOf('model', 'agent', 'bridge'),
  }),
  step('tool.returned', { pass, tool: text, result, ms: number }),
  step('task.ended', { outcome, artifacts: texts }),
  step('erased', {}),
]);

/** The views tell payloads apart by whether they have these fields, whatever their type. */
const telltales = { properties: { model, pass }, type: 'object' };

export const event = named(
  'event',
  Type.Object({
    version: Type.Literal(EVENT_VERSION),
    ...{ id, session: id, task: id, seq: count, time },
    // Any text: a chain that is broken can still be backed up.
    ...{ previous: text, salt: text, payloadHash: text, hash: text },
    payload: named('payload', Type.Union(payload.anyOf, telltales)),
    original: Type.Optional(Type.Object({ id, session: id })),
  }),
);
