import type { Role } from '../../contracts/completion.ts';
import type { Capabilities } from '../../contracts/inference-api.ts';
import type { ModelListing } from '../../contracts/library.ts';
import type { EngineChoice } from '../../contracts/pool.ts';
import { cpuCarriesPlanner } from '../advice.ts';

/** One way to fill a role. */
export interface Rung {
  /** Names the model, its revision and where it runs. */
  key: string;
  choice: EngineChoice;
  name: string;
  /** 0 for what does not run on the GPU. */
  vramBytes: number;
}

export interface Outlook {
  models: ModelListing[];
  device: Capabilities;
}

function rungFor(model: ModelListing, engine: 'gpu' | 'cpu'): Rung {
  const revision = model.install.kind === 'absent' ? '' : model.install.revision;
  return {
    key: `${model.id} ${revision} ${engine}`,
    choice: { engine, model: model.id },
    name: model.name,
    vramBytes: engine === 'gpu' ? model.vramBytes : 0,
  };
}

/** The same model first, then the next smaller ones, then the next larger. */
function nearestTo(wanted: ModelListing): (a: ModelListing, b: ModelListing) => number {
  const distance = ({ name, vramBytes }: ModelListing) => {
    if (name === wanted.name) return -1;
    return vramBytes <= wanted.vramBytes ? wanted.vramBytes - vramBytes : vramBytes;
  };
  return (a, b) => distance(a) - distance(b);
}

/** The wanted model; then smaller ones on its library, the other GPU library, and the CPU. */
export async function ladderFor(
  role: Role,
  choice: EngineChoice,
  survey: () => Promise<Outlook>,
): Promise<Rung[]> {
  const bare = { key: JSON.stringify(choice), choice, vramBytes: 0 };
  if (choice.engine === 'demo') return [{ ...bare, name: '' }];
  if (choice.engine === 'local' || choice.stock) return [{ ...bare, name: choice.model }];
  const { models, device } = await survey();
  const wanted = models.find(({ id }) => id === choice.model);
  if (!wanted) return [{ ...bare, name: choice.model }];

  const engine = choice.engine === 'auto' ? wanted.engine : choice.engine;
  const isSmaller = ({ vramBytes }: ModelListing) => vramBytes < wanted.vramBytes;
  const others = models
    .filter(({ install, source }) => install.kind === 'ready' || source === 'beside')
    .filter((model) => model !== wanted && model.layout !== 'pack' && !model.obstacle)
    .filter((model) => model.role === role || (role === 'guardian' && isSmaller(model)))
    .sort(nearestTo(wanted));
  const ggufs = [wanted, ...others].filter(({ layout }) => layout === 'gguf');
  if (engine === 'cpu') {
    const smaller = ggufs.filter(isSmaller);
    return [wanted, ...smaller].map((model) => rungFor(model, 'cpu'));
  }
  // Whoever insists on a GPU that is not there is to be told so.
  const lacksGpu = device.engine !== 'gpu' || wanted.engine !== 'gpu';
  if (choice.engine === 'gpu' && lacksGpu) return [rungFor(wanted, 'gpu')];
  const onGpu = [
    ...others.filter((model) => model.layout === wanted.layout && isSmaller(model)),
    ...others.filter((model) => model.layout !== wanted.layout),
  ].filter((model) => model.engine === 'gpu');
  const onCpu = role === 'guardian' || cpuCarriesPlanner(device) ? ggufs : [];
  return [
    ...[wanted, ...(device.engine === 'gpu' ? onGpu : [])].map((model) => rungFor(model, 'gpu')),
    ...onCpu.map((model) => rungFor(model, 'cpu')),
  ];
}
