import { Type } from '@sinclair/typebox';
import { SETS, TRACKS, WAYS } from '../../../contracts/ladder.ts';
import { count, flag, id, mapOf, number, oneOf, orNull, text, time } from './schema-parts.ts';

const maybeText = orNull(text);

/** A run of the ladder. */
export const run = Type.Object({
  id,
  time,
  series: text,
  set: oneOf(...SETS),
  track: oneOf(...TRACKS),
  way: oneOf(...WAYS),
  level: count,
  turn: count,
  seed: count,
  language: oneOf('de', 'en'),
  window: Type.Optional(count),
  check: Type.Unsafe<0 | 1>({ type: 'integer', minimum: 0, maximum: 1 }),
  score: Type.Unsafe<0 | 1 | 2 | 3>({ type: 'integer', minimum: 0, maximum: 3 }),
  demands: Type.Array(Type.Object({ what: text, isMet: flag })),
  failure: maybeText,
  cause: Type.Optional(text),
  value: Type.Optional(Type.Union([number, text, Type.Null()])),
  usedSkill: Type.Optional(flag),
  tokens: Type.Object({ prompt: count, cached: count, completion: count, estimated: flag }),
  subtasks: count,
  modelCalls: count,
  seconds: number,
  vramMb: orNull(number),
  outOfMemory: count,
  flushes: count,
  kernIntact: flag,
  artifacts: Type.Array(Type.Object({ file: text, bytes: count, templateShare: orNull(number) })),
  commit: maybeText,
  model: Type.Object({
    name: text,
    engine: oneOf('gpu', 'cpu', 'local', 'demo'),
    revision: maybeText,
    adapter: maybeText,
    planner: maybeText,
  }),
  libraries: mapOf(text),
  machine: Type.Object({ gpu: maybeText, cores: count, browser: text }),
});
