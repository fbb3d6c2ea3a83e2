import { answerFrom } from '../../contracts/answer.ts';
import { fileMentions } from '../context/file-names.ts';
import { lineOf, recollection } from '../context/recollection.ts';
import type { Situation } from '../context/situation.ts';
import { conversationIn } from '../writing/history.ts';
import { calling, chosen, mistaken, type Decision, type Reading } from './decision.ts';
import { runsInCircles, wholeSentences } from './prose.ts';
import { findJsonCall, isStillThinking, withoutThoughts } from './unwrap.ts';

const MOST_TOKENS = 600;

const INSTRUCTIONS = {
  en: 'You are Loupe, an assistant that reads, searches and computes on the files of its user. Reply in English. Be brief, unless a text is asked for. Of the user and their files you know only what is said here: never guess.',
  de: 'Du bist Loupe, ein Assistent, der Dateien liest, durchsucht und auswertet. Antworte auf Deutsch. Fasse dich kurz, außer wenn ein Text gewünscht ist. Über den Nutzer und seine Dateien weißt du nur, was hier steht: Rate nie.',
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

/** Talk or a text that needs no tool, by a model that can write. The answer is labelled as the model's own words. */
export function converse(situation: Situation, earlier: string[], window: number): Decision {
  const { request, language, files } = situation;
  const entries = recollection(situation);
  const context = conversationIn(situation.earlier);
  const evidence = entries.length > 0 ? ({ kind: 'memories', entries } as const) : null;

  function read(reply: string, notes: string[]): Reading {
    const text = withoutThoughts(reply);
    if (text === '' || isStillThinking(reply)) {
      return mistaken('unreadable', 'Reply with a sentence.');
    }
    if (earlier.includes(reply))
      return mistaken('repeat', 'You said that before. Reply to the user.');
    if (runsInCircles(text)) return mistaken('repeat', 'Say each thing once.');
    const names = files.map((file) => file.name);
    const [invented] = fileMentions(text, names).absent;
    if (invented) return mistaken('unbacked-claim', `There is no ${invented}. Do not speak of it.`);
    const answer = answerFrom({ text, basis: BASIS[language], grounded: false, notes, evidence });
    return chosen({ kind: 'conclude', answer });
  }

  return {
    name: 'converse',
    prompt: { evidence: entries.map((entry) => lineOf(entry, language)), task: request },
    context,
    grammar: null,
    coaching: {
      instructions: INSTRUCTIONS[language],
      examples: Object.entries(EXAMPLES[language]).map(([task, reply]) => ({
        prompt: { evidence: [], task },
        reply,
      })),
    },
    maxTokens: Math.min(MOST_TOKENS, Math.floor(window / 3)),
    parse(reply) {
      // Neither an entry, which may be imported, nor an earlier reply may have a tool called.
      const call = evidence || context.length > 0 ? null : findJsonCall(reply);
      return call && call !== 'broken' ? calling(call.tool, call.input) : read(reply, []);
    },
    parseCutOff: (reply) => read(wholeSentences(reply), [CUT_OFF[language]]),
  };
}
