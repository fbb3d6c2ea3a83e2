/** Names in Cache Storage. They are stored data: renaming one orphans what users downloaded. */
export const CACHES = {
  models: 'loupe/models',
  shared: 'loupe/shared',
  /** WebLLM's own three, which it reads before it would fetch. */
  mlcConfig: 'webllm/config',
  mlcLibrary: 'webllm/wasm',
  mlcWeights: 'webllm/model',
} as const;
