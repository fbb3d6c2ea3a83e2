import type { Capabilities, GpuLimits, GpuVerdict } from '../contracts/inference-api.ts';

/** What WebLLM's kernels ask for. */
const LEAST_STORAGE_BUFFERS = 10;
const LEAST_WORKGROUP_BYTES = 32 * 1024;

/** Past this, more threads cost more than they bring on models this small. */
const MOST_THREADS = 8;

export interface AdapterFacts {
  info: Pick<GPUAdapterInfo, 'vendor' | 'architecture' | 'isFallbackAdapter'>;
  limits: Pick<
    GPUSupportedLimits,
    'maxStorageBuffersPerShaderStage' | 'maxComputeWorkgroupStorageSize'
  >;
}

export function judgeAdapter(adapter: AdapterFacts | null): GpuVerdict {
  if (!adapter) return 'no-adapter';
  const { info, limits } = adapter;
  // A software adapter is hundreds of times slower than the CPU engine.
  if (info.isFallbackAdapter || /swiftshader|llvmpipe/i.test(info.architecture)) return 'software';
  return limits.maxStorageBuffersPerShaderStage < LEAST_STORAGE_BUFFERS ||
    limits.maxComputeWorkgroupStorageSize < LEAST_WORKGROUP_BYTES
    ? 'limits'
    : 'usable';
}

async function findAdapter(gpu: GPU): Promise<GPUAdapter | null> {
  const request = () =>
    gpu.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  // The first request can fail while the GPU process starts.
  return (await request()) ?? new Promise((resolve) => setTimeout(() => resolve(request()), 1000));
}

export function usableThreads(): number {
  return crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;
}

function limitsOf({ limits }: GPUAdapter): GpuLimits {
  return {
    bufferBytes: limits.maxBufferSize,
    bindingBytes: limits.maxStorageBufferBindingSize,
    storageBuffers: limits.maxStorageBuffersPerShaderStage,
    workgroupBytes: limits.maxComputeWorkgroupStorageSize,
  };
}

/** What is known without asking for a GPU. */
export function machineFacts() {
  const { deviceMemory } = navigator as { deviceMemory?: number };
  return {
    threads: usableThreads(),
    cores: navigator.hardwareConcurrency,
    memoryBytes: deviceMemory === undefined ? null : deviceMemory * 1e9,
    isHandheld: /Android|iPhone|iPad|Mobile/.test(navigator.userAgent),
  };
}

export async function probeCapabilities(): Promise<Capabilities> {
  const gpu = navigator.gpu as GPU | undefined;
  const adapter = gpu ? await findAdapter(gpu) : null;
  const verdict = gpu ? judgeAdapter(adapter) : 'no-webgpu';
  return {
    engine: verdict === 'usable' ? 'gpu' : 'cpu',
    gpu: verdict,
    adapter: adapter ? `${adapter.info.vendor} ${adapter.info.architecture}`.trim() : '',
    limits: adapter && limitsOf(adapter),
    f16: adapter?.features.has('shader-f16') ?? false,
    ...machineFacts(),
  };
}

let known: Promise<Capabilities> | undefined;

/** As first found. Where there is no adapter, a probe takes a second. */
export function knownCapabilities(): Promise<Capabilities> {
  return (known ??= probeCapabilities());
}
