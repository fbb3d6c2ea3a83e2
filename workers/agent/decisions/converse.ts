import { answerFrom } from '../../contracts/answer.ts';
import { fileMentions } from '../context/file-names.ts';
import { lineOf, recollection } from '../context/recollection.ts';
import type { Situation } from '../context/situation.ts';
import { calling, chosen, mistaken, type Decision, type Reading } from './decision.ts';
import { findJsonCall, isStillThinking, withoutThoughts } from './unwrap.ts';

const INSTRUCTIONS = {
  en: 'You are Loupe, an assistant that reads, searches and computes on the files of its user. Reply in English, in one or two sentences.',
  de: 'Du bist Loupe, ein Assistent, der Dateien liest, durchsucht und auswertet. Antworte auf Deutsch, in ein bis zwei Sätzen.',
};
// The greeting comes last, because an untuned model leans to the last example.
const EXAMPLES = {
  en: {
    'Save a reminder for me':
      'I have saved nothing. Tell me the name of the file to write, with its ending.',
    'Good evening!': 'Good evening! What would you like to know about your files?',
  },
  de: {
    'Speichere mir eine Erinnerung':
      'Ich habe nichts gespeichert. Nenne mir den Namen der Datei, mit Endung.',
    'Guten Abend!': 'Guten Abend! Was möchtest du über deine Dateien wissen?',
  },
};
const BASIS = {
  en: 'The model’s own words. No file was read or written, and nothing was checked.',
  de: 'Eigene Worte des Modells. Keine Datei wurde gelesen oder geschrieben, nichts wurde geprüft.',
};
const CUT_OFF = {
  en: 'The reply was cut off at the token limit.',
  de: 'Die Antwort wurde am Token-Limit abgeschnitten.',
};

/** Small talk, which needs no tool. The answer is labelled as the model's own words. */
export function converse(situation: Situation, earlier: string[]): Decision {
  const { request, language, files } = situation;
  const entries = recollection(situation);
  const evidence = entries.length > 0 ? ({ kind: 'memories', entries } as const) : null;

  function read(reply: string, notes: string[]): Reading {
    const text = withoutThoughts(reply);
    if (text === '' || isStillThinking(reply)) {
      return mistaken('unreadable', 'Reply with a sentence.');
    }
    if (earlier.includes(reply))
      return mistaken('repeat', 'You said that before. Reply to the user.');
    const names = files.map((file) => file.name);
    const [invented] = fileMentions(text, names).absent;
    if (invented) return mistaken('unbacked-claim', `There is no ${invented}. Do not speak of it.`);
    const answer = answerFrom({ text, basis: BASIS[language], grounded: false, notes, evidence });
    return chosen({ kind: 'conclude', answer });
  }

  return {
    name: 'converse',
    prompt: { evidence: entries.map((entry) => lineOf(entry, language)), task: request },
    grammar: null,
    coaching: {
      instructions: INSTRUCTIONS[language],
      examples: Object.entries(EXAMPLES[language]).map(([task, reply]) => ({
        prompt: { evidence: [], task },
        reply,
      })),
    },
    maxTokens: 160,
    parse(reply) {
      // An entry may be imported, and must not be able to have a tool called.
      const call = evidence ? null : findJsonCall(reply);
      return call && call !== 'broken' ? calling(call.tool, call.input) : read(reply, []);
    },
    // A small model that runs on has usually begun to repeat itself, so its first sentence is kept.
    parseCutOff: (reply) =>
      read(/^[^]*?[.!?](?=\s)/.exec(reply)?.[0] ?? reply, [CUT_OFF[language]]),
  };
}
