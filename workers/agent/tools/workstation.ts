import { Type } from '@sinclair/typebox';
import { LINE_TOOL } from '../../contracts/bridge.ts';
import { send } from '../bridge/send.ts';
import { command } from '../decisions/command.ts';
import { codeSpans } from '../decisions/spans.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object({ command: Type.String() }, { additionalProperties: false });

/** A command as the user typed it. The bridge finds it on its allowlist, or refuses. */
export const workstation: Tool<typeof schema> = {
  name: 'run',
  actor: 'bridge',
  schema,
  offers({ hasBridge, request }) {
    const choice = { kind: 'prepare', tool: 'run', file: null } as const;
    const [clue] = codeSpans(request).map((text) => ({ text, weight: 100 }));
    return hasBridge ? [{ text: 'run command', choice, clue }] : [];
  },
  prepare: command,
  run: (input, context) => send({ name: LINE_TOOL, arguments: input }, input.command, context),
};
