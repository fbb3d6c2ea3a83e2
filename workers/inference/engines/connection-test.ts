import type { ModelInfo } from '../../contracts/completion.ts';
import { Fault, messageOf } from '../../contracts/failure.ts';
import { obeysGrammar } from './contract.ts';
import { connectRuntime } from './local-runtime.ts';

export async function testConnection(url: string, model: string): Promise<ModelInfo> {
  const engine = await connectRuntime(url, model);
  try {
    await obeysGrammar(engine);
  } catch (thrown) {
    if (thrown instanceof Fault) throw thrown;
    throw new Fault(
      'unconstrained',
      `The runtime answers, but ignores the format that it is given. ${messageOf(thrown)} Update it to a version with structured output, or use a model that does not think aloud.`,
    );
  }
  return engine.info;
}
