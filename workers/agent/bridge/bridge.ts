export type BridgeVerdict = { allowed: true; output: string } | { allowed: false; reason: string };

/** The way to the workstation. It alone decides what may run; the model only asks. */
export interface Bridge {
  kind: 'simulated';
  run(command: string, signal: AbortSignal): Promise<BridgeVerdict>;
}
