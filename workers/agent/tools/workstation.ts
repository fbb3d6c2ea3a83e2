import { Type } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { command } from '../decisions/command.ts';
import { codeSpans } from '../decisions/spans.ts';
import type { Wording } from '../text/language.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object({ command: Type.String() }, { additionalProperties: false });

const OUTPUT: Wording<[string]> = {
  en: (line) => `The output of “${line}”:`,
  de: (line) => `Die Ausgabe von „${line}“:`,
};
const BASIS = {
  en: 'The bridge allowed the command.',
  de: 'Die Brücke hat den Befehl erlaubt.',
};
const SIMULATED = {
  en: 'Simulated bridge: nothing ran on this computer, and the output is invented.',
  de: 'Simulierte Brücke: Auf diesem Rechner lief nichts, die Ausgabe ist erfunden.',
};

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
  async run(input, { bridge, language, signal }) {
    if (!bridge) throw new Fault('bad-input', 'No bridge is connected.');
    const verdict = await bridge.run(input.command, signal);
    if (!verdict.allowed) return { kind: 'refused', by: 'bridge', reason: verdict.reason };
    const answer = answerFrom({
      text: OUTPUT[language](input.command),
      body: { kind: 'text', text: verdict.output },
      basis: BASIS[language],
      notes: [SIMULATED[language]],
    });
    return { kind: 'answer', answer };
  },
};
