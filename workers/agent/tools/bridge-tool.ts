import { Type } from '@sinclair/typebox';
import { send } from '../bridge/send.ts';
import { clip } from '../text/words.ts';
import type { Tool } from './tool.ts';

const LONGEST_LABEL = 120;

const schema = Type.Object(
  { tool: Type.String(), arguments: Type.Object({}, { additionalProperties: true }) },
  { additionalProperties: false },
);

const spelled = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

/** Any tool that the bridge has on offer. The bridge holds the arguments to that tool's schema. */
export const bridgeTool: Tool<typeof schema> = {
  name: 'bridge',
  actor: 'bridge',
  schema,
  offers: () => [],
  run({ tool: name, arguments: given }, context) {
    const label = clip([name, ...Object.values(given).map(spelled)].join(' '), LONGEST_LABEL);
    return send({ name, arguments: given }, label, context);
  },
};
