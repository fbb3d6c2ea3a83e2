export interface CatalogueEntry {
  id: string;
  name: string;
  licence: string;
  /** On the hub. The revision and the hashes are asked for at each install. */
  repository: string;
  /** Roughly, for the user to decide by. */
  downloadBytes: number;
  /** Whether docs/measurements.md has figures for it. */
  measured: boolean;
  source: { kind: 'safetensors' } | { kind: 'mlc'; library: string };
}

export const MLC_LIBRARY_HOST = 'https://raw.githubusercontent.com';
const MLC_LIBRARIES = '/mlc-ai/binary-mlc-llm-libs/main/web-llm-models/v0_2_86/base';

export const CATALOGUE: CatalogueEntry[] = [
  {
    id: 'smollm2-360m',
    name: 'SmolLM2 360M',
    licence: 'Apache-2.0',
    repository: 'HuggingFaceTB/SmolLM2-360M-Instruct',
    downloadBytes: 726e6,
    measured: true,
    source: { kind: 'safetensors' },
  },
  {
    id: 'smollm2-135m',
    name: 'SmolLM2 135M',
    licence: 'Apache-2.0',
    repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
    downloadBytes: 271e6,
    measured: true,
    source: { kind: 'safetensors' },
  },
  {
    id: 'qwen2.5-0.5b-mlc',
    name: 'Qwen2.5 0.5B',
    licence: 'Apache-2.0',
    repository: 'mlc-ai/Qwen2.5-0.5B-Instruct-q4f32_1-MLC',
    downloadBytes: 290e6,
    measured: false,
    source: {
      kind: 'mlc',
      library: `${MLC_LIBRARIES}/Qwen2-0.5B-Instruct-q4f32_1_cs1k-webgpu.wasm`,
    },
  },
];

export const DEFAULT_GUARDIAN = 'smollm2-360m';

/** By id or by repository, with or without its owner, in any case. */
export function catalogueEntry(name: string): CatalogueEntry | undefined {
  const wanted = name.toLowerCase();
  return CATALOGUE.find(({ id, repository }) =>
    [id, repository, repository.split('/')[1]].some((alias) => alias?.toLowerCase() === wanted),
  );
}
