import type { Capabilities } from '../../workers/contracts/inference-api.ts';
import { MANIFEST_FORMAT, type ModelManifest } from '../../workers/contracts/models.ts';
import { listingsOf } from '../../workers/inference/listings.ts';
import type { Outlook } from '../../workers/inference/pool/ladder.ts';

export const GPU: Capabilities = {
  engine: 'gpu',
  gpu: 'usable',
  adapter: 'some card',
  limits: null,
  f16: true,
  threads: 8,
  cores: 8,
  memoryBytes: 8e9,
  isHandheld: false,
};

export const CPU: Capabilities = { ...GPU, engine: 'cpu', gpu: 'no-adapter', f16: false };

export function manifestOf(id: string): ModelManifest {
  const files = [{ name: 'weights', size: 1, sha256: '' }];
  const layout = id.includes('-mlc') ? 'mlc' : 'gguf';
  return { format: MANIFEST_FORMAT, id, name: id, layout, revision: 'r', files };
}

/** A device that has these models installed. */
export function outlookOf(device: Capabilities, ids: string[] = []): Outlook {
  const installed = ids.map((id) => ({ manifest: manifestOf(id), isWhole: true }));
  return { device, models: listingsOf({ installed, beside: [] }, device) };
}
