import { ADAPTERS } from '#tuning';
import { whyNoGpuForGguf, type Capabilities } from '../contracts/inference-api.ts';
import type { Install, ModelListing } from '../contracts/library.ts';
import { sizeOf, type ModelManifest } from '../contracts/models.ts';
import { isPackId, PACKS } from '../contracts/packs.ts';
import { CATALOGUE, layoutOf, type CatalogueEntry } from './catalogue.ts';

export interface Holdings {
  installed: { manifest: ModelManifest; isWhole: boolean }[];
  beside: ModelManifest[];
}

/** For a model that the catalogue does not know: its weights, a KV cache and working space. */
const vramFor = (bytes: number) => Math.round(bytes * 1.25 + 400e6);

function obstacleTo(layout: ModelListing['layout'], needsF16: boolean, device: Capabilities) {
  if (layout !== 'mlc') return null;
  if (device.engine !== 'gpu') return 'needs-gpu';
  return needsF16 && !device.f16 ? 'needs-f16' : null;
}

const engineFor = (layout: ModelListing['layout'], device: Capabilities) =>
  layout === 'mlc' || !whyNoGpuForGguf(device) ? 'gpu' : 'cpu';

function fromCatalogue(entry: CatalogueEntry, device: Capabilities): ModelListing {
  const { id, name, role, licence, weights, downloadBytes, vramBytes, measured, source } = entry;
  const layout = layoutOf(entry);
  return {
    id,
    name,
    role,
    licence,
    weights,
    downloadBytes,
    vramBytes,
    measured,
    layout,
    engine: engineFor(layout, device),
    obstacle: obstacleTo(layout, source.kind === 'mlc' && source.needsF16, device),
    isTuned: ADAPTERS.some(({ model }) => model === id),
    source: 'hub',
    install: { kind: 'absent' },
  };
}

function fromManifest(
  { id, name, layout, files }: ModelManifest,
  device: Capabilities,
): ModelListing {
  return {
    id,
    name,
    layout,
    role: null,
    weights: '',
    measured: false,
    licence: isPackId(id) ? PACKS[id].licence : null,
    downloadBytes: sizeOf(files),
    vramBytes: layout === 'pack' ? 0 : vramFor(sizeOf(files)),
    engine: engineFor(layout, device),
    obstacle: obstacleTo(layout, false, device),
    source: null,
    install: { kind: 'absent' },
  };
}

/** The catalogue, and whatever else is installed or served beside the app. */
export function listingsOf({ installed, beside }: Holdings, device: Capabilities): ModelListing[] {
  const listings = new Map(CATALOGUE.map((entry) => [entry.id, fromCatalogue(entry, device)]));
  const amend = (manifest: ModelManifest, change: Partial<ModelListing>) => {
    const listing = listings.get(manifest.id) ?? fromManifest(manifest, device);
    listings.set(manifest.id, { ...listing, ...change });
  };
  for (const manifest of beside) {
    amend(manifest, { source: 'beside', downloadBytes: sizeOf(manifest.files) });
  }
  for (const { manifest, isWhole } of installed) {
    const { revision, files } = manifest;
    const install: Install = {
      kind: isWhole ? 'ready' : 'damaged',
      revision,
      bytes: sizeOf(files),
    };
    amend(manifest, { install });
  }
  return [...listings.values()];
}
