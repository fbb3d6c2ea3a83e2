/** ONNX Runtime Web beside Loupe's CPU engine. It is installed for the run, and is no part of the app. */
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import sirv from 'sirv';
import { withNewApp, type DrivenApp } from '../../cli/driver.ts';
import { resolveEngine, type EngineOptions } from '../../cli/engine-options.ts';
import { printTable } from '../../cli/output.ts';
import { lineupOf } from '../../workers/contracts/pool.ts';
import { serveOnLoopback } from '../loopback-server.ts';
import { inScratch } from '../scratch.ts';
import { decisionRates, SHORT } from '../speed/rates.ts';
import { median } from '../statistics.ts';
import { llamaGraph, SHAPE, type Weights } from './graph.ts';
import { timeRequests, type Workload } from './in-page.ts';

const VERSION = '1.31.1';
const PACKAGES = [`onnxruntime-web@${VERSION}`, 'onnx-proto@8.0.1'];
const MODEL = 'smollm2-135m';
/** About what `SHORT` makes. */
const PROMPT_TOKENS = 100;

type Rates = Awaited<ReturnType<typeof decisionRates>>;

interface OnnxProto {
  onnx: {
    ModelProto: {
      fromObject(model: object): object;
      encode(model: object): { finish(): Uint8Array };
    };
  };
}

async function writeModel(folder: string, weights: Weights): Promise<void> {
  const { ModelProto } = (createRequire(join(folder, 'index.js'))('onnx-proto') as OnnxProto).onnx;
  const bytes = ModelProto.encode(ModelProto.fromObject(llamaGraph(weights))).finish();
  await writeFile(join(folder, 'model.onnx'), bytes);
}

async function onnxRates(app: DrivenApp, folder: string): Promise<Rates> {
  const site = sirv(folder, { dev: true });
  const server = await serveOnLoopback((request, response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    site(request, response);
  });
  const page = await app.page.context().newPage();
  try {
    await page.goto(server.url);
    const { outputTokens } = SHORT;
    const request: [number, number] = [PROMPT_TOKENS, outputTokens];
    const workload: Workload = {
      library: '/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs',
      model: '/model.onnx',
      threads: (await app.call('capabilities')).threads,
      emptyCache: [1, SHAPE.kvHeads, 0, SHAPE.head],
      requests: [[20, 4], request, request, request],
    };
    const [, ...timings] = await page.evaluate(timeRequests, workload);
    return {
      promptTokensPerSecond: (PROMPT_TOKENS * 1000) / median(timings.map((it) => it.promptMs)),
      outputTokensPerSecond: ((outputTokens - 1) * 1000) / median(timings.map((it) => it.outputMs)),
    };
  } finally {
    await page.close();
    server.close();
  }
}

function print(loupe: Rates, others: [string, Rates][]): void {
  const cells = (rates: Rates, key: keyof Rates) => [
    rates[key].toFixed(1),
    (rates[key] / loupe[key]).toFixed(2),
  ];
  printTable([
    ['Engine', 'Prompt tokens/s', 'Ratio', 'Output tokens/s', 'Ratio'],
    ...[['Loupe, wllama', loupe] as const, ...others].map(([name, rates]) => [
      name,
      ...cells(rates, 'promptTokensPerSecond'),
      ...cells(rates, 'outputTokensPerSecond'),
    ]),
  ]);
  console.log(`\nONNX Runtime ran a graph of the shape of ${MODEL}, with random weights.`);
}

export async function runOnnx({ models }: EngineOptions): Promise<void> {
  const engine = await resolveEngine({ engine: 'cpu', model: MODEL, models });
  const measure = async (app: DrivenApp, folder: string) => {
    await app.call('seat', { ...engine.lineup, stepsDown: false });
    const loupe = await decisionRates(app, SHORT);
    await app.call('seat', lineupOf({ engine: 'demo' }));
    const others: [string, Rates][] = [];
    for (const weights of ['fp32', 'int8'] as const) {
      await writeModel(folder, weights);
      others.push([`ONNX Runtime Web ${VERSION}, ${weights}`, await onnxRates(app, folder)]);
    }
    print(loupe, others);
  };
  await inScratch(async (folder) => {
    const install = ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund'];
    execFileSync('npm', [...install, ...PACKAGES], { stdio: ['ignore', 'ignore', 'inherit'] });
    await writeFile(join(folder, 'index.html'), '<!doctype html><title>ONNX Runtime Web</title>');
    await withNewApp(engine, (app) => measure(app, folder));
  });
}
