/** Loupe's own LoRA adapters, which ship inside the app. */
export const ADAPTERS_PATH = 'adapters/';

/** By a decision's name: a hash of what it shows a tuned model and lets it say, on fixed cases. */
export type Fingerprints = Record<string, string>;

export interface Adapter {
  /** Holds a hash of the weights, so it also tells which adapter a runtime has loaded. */
  file: string;
  /** The id of the catalogue's model that it fits, and that model's depth and width. */
  model: string;
  layers: number;
  width: number;
  /** The decisions that it was trained on, as they were then. */
  decisions: Fingerprints;
}

/** Only a `tuned` decision runs with the adapter. The others run on their untuned prompts. */
export type Training = 'tuned' | 'untrained' | 'drifted';

export function trainingIn({ decisions }: Adapter, decision: string, now: Fingerprints): Training {
  if (!(decision in decisions)) return 'untrained';
  return decisions[decision] === now[decision] ? 'tuned' : 'drifted';
}
