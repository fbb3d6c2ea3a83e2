/** This runs in the browser, so it uses nothing from outside itself. */

interface Tensor {
  data: Float32Array;
}

/** The part of ONNX Runtime Web that is used. It is installed for a run, so its types are not at hand. */
interface Ort {
  env: { wasm: { numThreads: number } };
  Tensor: new (type: string, data: number[], dims: number[]) => Tensor;
  InferenceSession: {
    create(url: string): Promise<{
      inputNames: string[];
      outputNames: string[];
      run(feeds: Record<string, Tensor | undefined>): Promise<Record<string, Tensor>>;
    }>;
  };
}

export interface Workload {
  library: string;
  model: string;
  threads: number;
  emptyCache: number[];
  /** The prompt's tokens and the output's, for each request. */
  requests: [number, number][];
}

/** For each request: until the first token, and from there to the last. */
export async function timeRequests({ library, model, threads, emptyCache, requests }: Workload) {
  const { env, Tensor, InferenceSession } = (await import(library)) as Ort;
  env.wasm.numThreads = threads;
  const session = await InferenceSession.create(model);
  const pasts = session.inputNames.filter((name) => name.startsWith('past'));
  const timings: { promptMs: number; outputMs: number }[] = [];
  for (const [promptTokens, outputTokens] of requests) {
    let caches: (Tensor | undefined)[] = pasts.map(() => new Tensor('float32', [], emptyCache));
    let [tokens, total] = [Array.from({ length: promptTokens }, (_, at) => at), 0];
    const times = [performance.now()];
    while (times.length <= outputTokens) {
      total += tokens.length;
      const results = await session.run({
        tokens: new Tensor('int32', tokens, [1, tokens.length]),
        last: new Tensor('int32', [total - 1], [1]),
        total: new Tensor('int32', [total], []),
        ...Object.fromEntries(pasts.map((name, at) => [name, caches[at]])),
      });
      const logits = results[session.outputNames[0] ?? '']?.data ?? new Float32Array();
      const best = logits.indexOf(logits.reduce((most, logit) => Math.max(most, logit)));
      if (best < 0) throw new Error('The graph gave no numbers.');
      tokens = [best];
      caches = pasts.map((name) => results[name.replace('past', 'present')]);
      times.push(performance.now());
    }
    const [start = 0, first = 0] = times;
    timings.push({ promptMs: first - start, outputMs: (times.at(-1) ?? 0) - first });
  }
  return timings;
}
