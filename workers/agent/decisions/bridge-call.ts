/** Calls to the bridge's tools, in the forms that an adapter has learned for tools it never saw. */
import type { Answer, Passage } from '../../contracts/answer.ts';
import type { ToolSpec } from '../../contracts/tool-spec.ts';
import { ADDRESS, FILE_KEY } from '../bridge/shortlist.ts';
import type { Situation } from '../context/situation.ts';
import type { Wording } from '../text/language.ts';
import { borrowed, calling, chosen, type Decision } from './decision.ts';
import { spanChoice } from './span-choice.ts';
import { quotedSpans, wordSpans } from './spans.ts';
import { toolChoice, toolInput } from './tool-call.ts';

const POINTS: Wording<[string]> = {
  en: (line) => `The model points to this line: ${line}`,
  de: (line) => `Das Modell zeigt auf diese Zeile: ${line}`,
};
const PICKED = {
  en: 'Quoted word for word from the output.',
  de: 'Wörtlich aus der Ausgabe zitiert.',
};

/** Up to this length, the whole output is shown with the passage. A longer one is its evidence. */
const LONGEST_BESIDE = 1500;

export const callTo = (tool: string, given: unknown) => ({
  tool: 'bridge',
  input: { tool, arguments: given },
});

/** Loupe's own tools, as one rival to the bridge's. A model that is shown no rival takes the nearest. */
const AT_HOME: ToolSpec = {
  name: 'my_files',
  description: 'Lists my files, and answers questions from my documents and tables.',
  parameters: { properties: { question: {} } },
};

export function bridgeChoice(
  { request }: Situation,
  tools: ToolSpec[],
  hasRival: boolean,
): Decision {
  const rivals = hasRival && tools.every(({ name }) => name !== AT_HOME.name) ? [AT_HOME] : [];
  return borrowed('bridge-tool', toolChoice(request, [...tools, ...rivals]), (choice) => {
    const picked = tools.find(({ name }) => 'tool' in choice && name === choice.tool);
    return chosen({ kind: 'remote', tool: picked?.name ?? null });
  });
}

/** A path or an address that the request spells out can only be copied, so it cannot be mistyped. */
function heldToRequest(spec: ToolSpec, { request, absent }: Situation): ToolSpec {
  const words = [...quotedSpans(request), ...wordSpans(request.replace(/["„“”'()]/g, ' '), 1)];
  const paths = words.filter((word) => absent.some((file) => word.endsWith(file)));
  const addresses = request.match(ADDRESS) ?? [];
  const properties = Object.entries(spec.parameters.properties ?? {}).map(([key, value]) => {
    const spelled = FILE_KEY.test(key) ? paths : key === 'url' ? addresses : [];
    const isHeld = spelled.length > 0 && !value.enum && (value.type ?? 'string') === 'string';
    return [key, isHeld ? { ...value, enum: spelled } : value] as const;
  });
  return {
    ...spec,
    parameters: { ...spec.parameters, properties: Object.fromEntries(properties) },
  };
}

export function bridgeInput(situation: Situation, spec: ToolSpec): Decision {
  const { prompt } = toolInput(situation.request, spec);
  const held = toolInput(situation.request, heldToRequest(spec, situation));
  return borrowed('bridge-input', { ...held, prompt }, (choice) => {
    const { tool, input } = callTo(spec.name, choice.kind === 'call' ? choice.input : {});
    return calling(tool, input);
  });
}

/** Which passage of an output answers the question. The model can name no tool here. */
export function bridgeLine(situation: Situation, output: Answer, passages: Passage[]): Decision {
  const { body, basis } = output;
  const isLong = body?.kind === 'text' && body.text.length > LONGEST_BESIDE;
  const pointing = ({ text }: Passage): Answer => ({
    ...output,
    text: isLong ? text : `${POINTS[situation.language](text)}\n\n${output.text}`,
    value: text,
    basis: `${PICKED[situation.language]} ${basis}`,
    ...(isLong && { body: null, evidence: body }),
  });
  const decision = spanChoice('passage', situation, passages, (passage) =>
    chosen({ kind: 'conclude', answer: passage ? pointing(passage) : output }),
  );
  return borrowed('bridge-line', decision, chosen);
}
