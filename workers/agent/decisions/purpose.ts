import type { Choice } from '../../contracts/events.ts';
import { choice, literal } from '../../contracts/grammar.ts';
import { constrained } from './constrained.ts';
import { chosen, requestAlone, type Decision } from './decision.ts';
import { toolChoice } from './tool-call.ts';

const NONE = 'none';

/** One thing that a request may be after. */
export interface Purpose {
  name: string;
  description: string;
  /** What it takes from the request, as a tool would. */
  takes?: string;
  /** Requests that are after it, for an untuned model. */
  examples: string[];
  choice: Choice;
}

/**
 * Which of some purposes a request has, from the user's words alone. To a tuned model they are tools
 * known by their descriptions: it was trained to choose among those, and does so better than from examples.
 */
export function purposeOf(
  name: string,
  request: string,
  purposes: Purpose[],
  none: Pick<Purpose, 'examples' | 'choice'> | null,
): Decision {
  const options = [...(none ? [{ ...none, name: NONE }] : []), ...purposes];
  const names = options.map((option) => option.name).join(', ');
  const examples = [0, 1].flatMap((turn) =>
    options.flatMap(({ name: reply, examples: { [turn]: example } }) =>
      example ? { prompt: requestAlone(example), reply } : [],
    ),
  );
  const specs = purposes.map(({ name, description, takes }) => ({
    name,
    description,
    parameters: { properties: takes ? { [takes]: {} } : {} },
  }));
  const asTools = toolChoice(request, specs);
  const decision = constrained<Choice>({
    name,
    form: asTools.name,
    prompt: requestAlone(request),
    grammar: choice(options.map((option) => literal(option.name, option.choice))),
    coaching: { instructions: `What is the request after? Reply with one of: ${names}.`, examples },
    maxTokens: asTools.maxTokens,
    callable: [],
    interpret: ([picked = { kind: 'converse' }]) => chosen(picked),
    reminder: `Reply with one of: ${names}.`,
  });
  return { ...decision, whenTuned: () => ({ ...decision, prompt: asTools.prompt }) };
}
