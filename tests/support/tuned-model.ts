import { FINGERPRINTS } from '#tuning';
import type { Fingerprints } from '../../workers/contracts/adapters.ts';
import { scripted, type Line, type ScriptedModel } from './scripted-model.ts';

/** With an adapter: by default, one trained on today's decisions. */
export function withAdapter(
  model: ScriptedModel,
  decisions: Fingerprints = FINGERPRINTS,
): ScriptedModel {
  const adapter = { file: 'a.gguf', model: 'scripted', layers: 1, width: 1, decisions };
  return { ...model, info: { ...model.info, adapter } };
}

export const tuned = (lines: Line[], decisions?: Fingerprints) =>
  withAdapter(scripted(lines), decisions);

/** What leads that kind of model to a query on the only table. */
export const toTable = (modelOf: unknown, file: string) =>
  modelOf === tuned ? ['query'] : ['answer', `query ${file}`];
