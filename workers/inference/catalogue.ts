import type { Role } from '../contracts/completion.ts';
import type { Licence } from '../contracts/library.ts';
import type { ModelManifest } from '../contracts/models.ts';
import { MEANING_PACK } from '../contracts/packs.ts';

/** One build of a model. Its revision, sizes and hashes are asked for at each install. */
export interface CatalogueEntry {
  id: string;
  name: string;
  /** Null for a helper pack. */
  role: Role | null;
  licence: Licence;
  repository: string;
  weights: string;
  /** Estimates, to decide by. The memory is for a context of 4,096 tokens. */
  downloadBytes: number;
  vramBytes: number;
  /** Whether docs/measurements.md has figures for it. */
  measured: boolean;
  source:
    | { kind: 'safetensors' }
    | { kind: 'gguf'; file: string }
    | { kind: 'mlc'; library: string; needsF16: boolean };
}

export const MLC_LIBRARIES = {
  repository: 'mlc-ai/binary-mlc-llm-libs',
  branch: 'main',
  folder: 'web-llm-models/v0_2_86/base',
};

const APACHE: Licence = { name: 'Apache-2.0', url: 'https://www.apache.org/licenses/LICENSE-2.0' };
const LLAMA: Licence = {
  name: 'Llama 3.2 Community License',
  url: 'https://www.llama.com/llama3_2/license/',
  credit: 'Built with Llama',
};

const MB = 1e6;

interface Family extends Pick<CatalogueEntry, 'id' | 'name' | 'role' | 'licence'> {
  /** Without a `file`, it is converted from the publisher's safetensors. */
  gguf: { repository: string; file?: string; weights: string; mb: number; vramMb: number };
  /** `library` is given where the compiled code goes by another name than the weights. */
  mlc: { model: string; library?: string; bits: 'q4' | 'q0'; mb: number; vramMb: [number, number] };
}

/** Each role's models, best first. The two MLC figures are WebLLM's own, with and without f16. */
const FAMILIES: Family[] = [
  {
    id: 'smollm2-360m',
    name: 'SmolLM2 360M',
    role: 'guardian',
    licence: APACHE,
    gguf: {
      repository: 'HuggingFaceTB/SmolLM2-360M-Instruct',
      weights: 'Q8_0',
      mb: 726,
      vramMb: 750,
    },
    mlc: { model: 'SmolLM2-360M-Instruct', bits: 'q4', mb: 210, vramMb: [376, 580] },
  },
  {
    id: 'smollm2-135m',
    name: 'SmolLM2 135M',
    role: 'guardian',
    licence: APACHE,
    gguf: {
      repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
      weights: 'Q8_0',
      mb: 271,
      vramMb: 440,
    },
    mlc: { model: 'SmolLM2-135M-Instruct', bits: 'q0', mb: 280, vramMb: [360, 719] },
  },
  {
    id: 'qwen2.5-0.5b',
    name: 'Qwen2.5 0.5B',
    role: 'guardian',
    licence: APACHE,
    gguf: {
      repository: 'Qwen/Qwen2.5-0.5B-Instruct-GGUF',
      file: 'qwen2.5-0.5b-instruct-q8_0.gguf',
      weights: 'Q8_0',
      mb: 680,
      vramMb: 1100,
    },
    mlc: {
      model: 'Qwen2.5-0.5B-Instruct',
      library: 'Qwen2-0.5B-Instruct',
      bits: 'q4',
      mb: 290,
      vramMb: [945, 1060],
    },
  },
  {
    id: 'llama-3.2-3b',
    name: 'Llama 3.2 3B',
    role: 'planner',
    licence: LLAMA,
    gguf: {
      repository: 'bartowski/Llama-3.2-3B-Instruct-GGUF',
      file: 'Llama-3.2-3B-Instruct-Q4_K_M.gguf',
      weights: 'Q4_K_M',
      mb: 2020,
      vramMb: 2850,
    },
    mlc: { model: 'Llama-3.2-3B-Instruct', bits: 'q4', mb: 1820, vramMb: [2264, 2952] },
  },
  {
    id: 'qwen3-1.7b',
    name: 'Qwen3 1.7B',
    role: 'planner',
    licence: APACHE,
    gguf: {
      repository: 'Qwen/Qwen3-1.7B-GGUF',
      file: 'Qwen3-1.7B-Q8_0.gguf',
      weights: 'Q8_0',
      mb: 1830,
      vramMb: 2650,
    },
    mlc: { model: 'Qwen3-1.7B', bits: 'q4', mb: 990, vramMb: [2037, 2635] },
  },
  {
    id: 'qwen2.5-1.5b',
    name: 'Qwen2.5 1.5B',
    role: 'planner',
    licence: APACHE,
    gguf: {
      repository: 'Qwen/Qwen2.5-1.5B-Instruct-GGUF',
      file: 'qwen2.5-1.5b-instruct-q4_k_m.gguf',
      weights: 'Q4_K_M',
      mb: 1120,
      vramMb: 1600,
    },
    mlc: {
      model: 'Qwen2.5-1.5B-Instruct',
      library: 'Qwen2-1.5B-Instruct',
      bits: 'q4',
      mb: 880,
      vramMb: [1630, 1889],
    },
  },
  {
    id: 'smollm2-1.7b',
    name: 'SmolLM2 1.7B',
    role: 'planner',
    licence: APACHE,
    gguf: {
      repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
      weights: 'Q8_0',
      mb: 3425,
      vramMb: 2850,
    },
    mlc: { model: 'SmolLM2-1.7B-Instruct', bits: 'q4', mb: 970, vramMb: [1774, 2692] },
  },
];

const MEASURED = ['smollm2-360m', 'smollm2-135m', 'smollm2-1.7b'];

function buildsOf({ gguf, mlc, ...model }: Family): CatalogueEntry[] {
  const onWebLlm = (needsF16: boolean): CatalogueEntry => {
    const weights = `${mlc.bits}${needsF16 ? 'f16' : 'f32'}${mlc.bits === 'q4' ? '_1' : ''}`;
    const library = `${mlc.library ?? mlc.model}-${weights}_cs1k-webgpu.wasm`;
    return {
      ...model,
      id: `${model.id}-mlc${needsF16 ? '-f16' : ''}`,
      repository: `mlc-ai/${mlc.model}-${weights}-MLC`,
      weights,
      downloadBytes: mlc.mb * MB,
      vramBytes: mlc.vramMb[needsF16 ? 0 : 1] * MB,
      measured: false,
      source: { kind: 'mlc', library, needsF16 },
    };
  };
  const asGguf: CatalogueEntry = {
    ...model,
    repository: gguf.repository,
    weights: gguf.weights,
    downloadBytes: gguf.mb * MB,
    vramBytes: gguf.vramMb * MB,
    measured: MEASURED.includes(model.id),
    source: gguf.file ? { kind: 'gguf', file: gguf.file } : { kind: 'safetensors' },
  };
  const builds = [onWebLlm(true), onWebLlm(false)];
  // What was measured comes first. Else WebLLM does, which is the faster on a GPU.
  return asGguf.measured ? [asGguf, ...builds] : [...builds, asGguf];
}

const MEANING: CatalogueEntry = {
  id: MEANING_PACK,
  name: 'Search by meaning (MiniLM)',
  role: null,
  licence: APACHE,
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  weights: 'Q8_0',
  downloadBytes: 480 * MB,
  vramBytes: 0,
  measured: true,
  source: { kind: 'safetensors' },
};

export const CATALOGUE: CatalogueEntry[] = [...FAMILIES.flatMap(buildsOf), MEANING];

export const DEFAULT_GUARDIAN = 'smollm2-360m';

/** Offered by name, on WebLLM. */
export const NAMED_PAIR: Record<Role, string> = {
  guardian: 'Qwen2.5 0.5B',
  planner: 'Llama 3.2 3B',
};

export function layoutOf({ source, role }: CatalogueEntry): ModelManifest['layout'] {
  if (!role) return 'pack';
  return source.kind === 'mlc' ? 'mlc' : 'gguf';
}

/** By id or by repository, with or without its owner, in any case. */
export function catalogueEntry(name: string): CatalogueEntry | undefined {
  const wanted = name.toLowerCase();
  return CATALOGUE.find(({ id, repository }) =>
    [id, repository, repository.split('/')[1]].some((alias) => alias?.toLowerCase() === wanted),
  );
}
