import { FINGERPRINTS } from '#tuning';
import type { Fingerprints } from '../../workers/contracts/adapters.ts';
import { scripted, type Line, type ScriptedModel } from './scripted-model.ts';

/** A scripted model that has an adapter: by default, one trained on today's decisions. */
export function tuned(lines: Line[], decisions: Fingerprints = FINGERPRINTS): ScriptedModel {
  const model = scripted(lines);
  const adapter = { file: 'a.gguf', model: 'scripted', layers: 1, width: 1, decisions };
  return { ...model, info: { ...model.info, adapter } };
}
