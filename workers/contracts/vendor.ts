/** Files that the build copies from packages, relative to the app. The version keeps caches true. */
export const WLLAMA_VERSION = '3.13.0';

export const WLLAMA_ASSETS = {
  wasm: `vendor/wllama-${WLLAMA_VERSION}/wllama.wasm`,
  /** For browsers without JSPI or 64-bit memory. Only those cache it. */
  compatScript: `vendor/wllama-compat-${WLLAMA_VERSION}/wllama.js`,
  compatWasm: `vendor/wllama-compat-${WLLAMA_VERSION}/wllama.wasm`,
} as const;
