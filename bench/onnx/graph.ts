/** A Llama of SmolLM2-135M's shape with random weights, as an ONNX model in protobuf's object form. */

export const SHAPE = {
  layers: 30,
  width: 576,
  inner: 1536,
  heads: 9,
  kvHeads: 3,
  head: 64,
  words: 49_152,
};

/** `int8` is dynamic quantisation, which is what a published `model_quantized.onnx` holds. */
export type Weights = 'fp32' | 'int8';

const [FLOAT, INT8, INT32, INT64] = [1, 3, 6, 7];
const CONTRIB = 'com.microsoft';
const POSITIONS = 512;

type Values = Float32Array | Int8Array | BigInt64Array;

const randomBytes = (length: number) => new Int8Array(length).map(() => Math.random() * 254 - 127);
const SCALE = 1 / 4096;

const port = (name: string, elemType: number, ...dims: (number | string)[]) => ({
  name,
  type: {
    tensorType: {
      elemType,
      shape: {
        dim: dims.map((it) => (typeof it === 'number' ? { dimValue: it } : { dimParam: it })),
      },
    },
  },
});

class Graph {
  readonly node: object[] = [];
  readonly initializer: object[] = [];

  constructor(private readonly weights: Weights) {}

  constant(values: Values, ...dims: number[]): string {
    const name = `constant${this.initializer.length}`;
    const dataType =
      values instanceof Float32Array ? FLOAT : values instanceof Int8Array ? INT8 : INT64;
    this.initializer.push({ name, dims, dataType, rawData: new Uint8Array(values.buffer) });
    return name;
  }

  /** Gives the name of its first output. */
  op(
    opType: string,
    input: string[],
    more: { domain?: string; whole?: Record<string, number>; outputs?: string[] } = {},
  ): string {
    const name = `node${this.node.length}`;
    const attribute = Object.entries(more.whole ?? {}).map(([key, i]) => ({
      name: key,
      i,
      type: 'INT',
    }));
    const output = [name, ...(more.outputs ?? [])];
    this.node.push({ opType, input, output, attribute, domain: more.domain ?? '' });
    return name;
  }

  matrix(rows: number, columns: number): string {
    const values = new Float32Array(randomBytes(rows * columns)).map((value) => value * SCALE);
    return this.constant(values, rows, columns);
  }

  linear(x: string, from: number, to: number): string {
    if (this.weights === 'fp32') return this.op('MatMul', [x, this.matrix(from, to)]);
    const quantised = [
      this.constant(randomBytes(from * to), from, to),
      this.constant(Float32Array.of(SCALE)),
    ];
    return this.op('DynamicQuantizeMatMul', [x, ...quantised], { domain: CONTRIB });
  }

  norm(x: string): string {
    const gains = this.constant(new Float32Array(SHAPE.width).fill(1), SHAPE.width);
    return this.op('SimplifiedLayerNormalization', [x, gains]);
  }
}

function layerOf(graph: Graph, x: string, layer: number, rotation: string[]): string {
  const { width, inner, heads, kvHeads, head } = SHAPE;
  const normed = graph.norm(x);
  const projected = [heads, kvHeads, kvHeads].map((count) =>
    graph.linear(normed, width, count * head),
  );
  const attended = graph.op(
    'GroupQueryAttention',
    [...projected, `past.key.${layer}`, `past.value.${layer}`, 'last', 'total', ...rotation],
    {
      domain: CONTRIB,
      whole: { num_heads: heads, kv_num_heads: kvHeads, do_rotary: 1 },
      outputs: [`present.key.${layer}`, `present.value.${layer}`],
    },
  );
  const middle = graph.op('Add', [x, graph.linear(attended, width, width)]);
  const fed = graph.norm(middle);
  const gate = graph.linear(fed, width, inner);
  const open = graph.op('Mul', [gate, graph.op('Sigmoid', [gate])]);
  const gated = graph.op('Mul', [open, graph.linear(fed, width, inner)]);
  return graph.op('Add', [middle, graph.linear(gated, inner, width)]);
}

/** Like llama.cpp, it has a KV cache, and works out the last position's logits only. */
export function llamaGraph(weights: Weights): object {
  const { layers, width, kvHeads, head, words } = SHAPE;
  const graph = new Graph(weights);
  const rotation = [graph.matrix(POSITIONS, head / 2), graph.matrix(POSITIONS, head / 2)];
  let x = graph.op('Gather', [graph.matrix(words, width), 'tokens']);
  for (let layer = 0; layer < layers; layer++) x = layerOf(graph, x, layer, rotation);
  const last = graph.op('Gather', [x, graph.constant(BigInt64Array.of(-1n), 1)], {
    whole: { axis: 1 },
  });
  const logits = graph.linear(graph.norm(last), width, words);
  const caches = (time: string) =>
    Array.from({ length: layers }, (_, layer) =>
      ['key', 'value'].map((kind) =>
        port(`${time}.${kind}.${layer}`, FLOAT, 1, kvHeads, time, head),
      ),
    ).flat();
  return {
    irVersion: 8,
    opsetImport: [
      { domain: '', version: 17 },
      { domain: CONTRIB, version: 1 },
    ],
    graph: {
      name: 'llama',
      node: graph.node,
      initializer: graph.initializer,
      input: [
        port('tokens', INT32, 1, 'new'),
        port('last', INT32, 1),
        port('total', INT32),
        ...caches('past'),
      ],
      output: [port(logits, FLOAT, 1, 1, words), ...caches('present')],
    },
  };
}
