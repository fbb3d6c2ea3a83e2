/** Made by the build. */
import type { Adapter, Fingerprints } from './adapters.ts';

export declare const ADAPTERS: Adapter[];
export declare const FINGERPRINTS: Fingerprints;
