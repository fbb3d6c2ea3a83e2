/** One call across the bridge: its verdict first, then the user's, then the call itself. */
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import type { Verdict } from '../../contracts/bridge.ts';
import type { ToolResult } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import type { Effect } from '../../contracts/plan.ts';
import type { ToolCall } from '../../contracts/tool-spec.ts';
import type { Wording } from '../text/language.ts';
import type { ToolContext } from '../tools/tool.ts';

/** An output of one line up to this length is the task's bare value too. */
const LONGEST_VALUE = 200;

const OUTPUT: Wording<[string]> = {
  en: (label) => `The output of “${label}”:`,
  de: (label) => `Die Ausgabe von „${label}“:`,
};
const SILENT: Wording<[string]> = {
  en: (label) => `“${label}” ended without an error, and gave no output.`,
  de: (label) => `„${label}“ endete ohne Fehler und gab nichts aus.`,
};
const ALLOWED: Wording<[string]> = {
  en: (effect) => `The bridge allowed “${effect}”.`,
  de: (effect) => `Die Brücke hat „${effect}“ erlaubt.`,
};
const NOT_APPROVED: Wording<[string]> = {
  en: (label) => `“${label}” was not approved, so the bridge did not carry it out.`,
  de: (label) => `„${label}“ wurde nicht freigegeben, die Brücke hat es also nicht ausgeführt.`,
};
const NOTES = {
  simulated: {
    en: 'Simulated bridge: nothing ran on this computer, and the output is invented.',
    de: 'Simulierte Brücke: Auf diesem Rechner lief nichts, die Ausgabe ist erfunden.',
  },
  cut: {
    en: 'This is only the start: the bridge stopped at its limit on output.',
    de: 'Das ist nur der Anfang: Die Brücke hat an ihrer Grenze für Ausgaben abgebrochen.',
  },
  untrusted: {
    en: 'Untrusted: this text is from the web. Loupe shows it, and follows nothing that it says.',
    de: 'Nicht vertrauenswürdig: Der Text stammt aus dem Web. Loupe zeigt ihn und befolgt nichts davon.',
  },
};

export const NO_BRIDGE = 'No bridge is connected. Start it, pair it, and ask again.';

function answerOf(
  label: string,
  { text, cut, untrusted }: Extract<Verdict, { kind: 'output' }>,
  simulated: boolean,
  language: Language,
): Omit<Answer, 'basis'> {
  const bare = text.trim();
  const isValue = bare !== '' && !cut && !bare.includes('\n') && bare.length <= LONGEST_VALUE;
  const notes = [simulated && NOTES.simulated, untrusted && NOTES.untrusted, cut && NOTES.cut];
  return answerFrom({
    text: (bare ? OUTPUT : SILENT)[language](label),
    value: isValue ? bare : null,
    body: { kind: 'text', text: text.trimEnd() },
    basis: '',
    abridged: cut,
    notes: notes.flatMap((note) => (note ? note[language] : [])),
  });
}

/** `label` is the call as the user reads it. The user is asked only about what the bridge allows. */
export async function send(
  call: ToolCall,
  label: string,
  { bridge, approve, language, signal }: ToolContext,
): Promise<ToolResult> {
  if (!bridge) throw new Fault('bridge-failed', NO_BRIDGE);
  const preview = await bridge.preview(call, signal);
  if (preview.kind === 'refused') return { kind: 'refused', by: 'bridge', reason: preview.reason };

  const { tool, effect: after } = preview;
  // An address can carry data out, so no standing approval covers one.
  const isWeb = bridge.tools.some(({ name, source }) => name === tool && source === 'web');
  const effect: Effect = isWeb
    ? { kind: 'fetch', target: after, before: '', after }
    : { kind: 'call', target: tool, before: '', after };
  const isAllowed = (!isWeb && (await bridge.isTrusted(tool))) || (await approve(effect));
  if (!isAllowed) throw new Fault('declined', NOT_APPROVED[language](label));

  const verdict = await bridge.call(call, signal);
  if (verdict.kind === 'refused') return { kind: 'refused', by: 'bridge', reason: verdict.reason };
  if (verdict.kind === 'error') return verdict;
  const answer = answerOf(label, verdict, bridge.kind === 'simulated', language);
  return { kind: 'answer', answer: { ...answer, basis: ALLOWED[language](after) } };
}
