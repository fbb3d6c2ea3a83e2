/** What Loupe says in words that no model wrote. */
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';

interface SetReply extends Record<Language, string>, Pick<Answer, 'wants'> {}

const REPLIES = {
  greeting: {
    en: 'Hello! I am Loupe. I answer questions on your files, compute on tables, and make charts and reports. What shall I look at?',
    de: 'Hallo! Ich bin Loupe. Ich beantworte Fragen zu deinen Dateien, rechne mit Tabellen und erstelle Diagramme und Berichte. Was soll ich mir ansehen?',
  },
  thanks: {
    en: 'You are welcome. Tell me if there is anything else.',
    de: 'Gern geschehen. Sag Bescheid, wenn noch etwas ansteht.',
  },
  help: {
    en: 'I am Loupe, an assistant that runs on this device: your files never leave it. I answer questions on your documents and tables, calculate, draw charts, write reports as Word or Excel files, remember what you tell me, and carry out tasks of several steps. With a larger model I also summarise, translate and draft. Add a file under Files, and ask about it.',
    de: 'Ich bin Loupe, ein Assistent, der auf diesem Gerät läuft: Deine Dateien verlassen es nie. Ich beantworte Fragen zu deinen Dokumenten und Tabellen, rechne, zeichne Diagramme, schreibe Berichte als Word- oder Excel-Datei, merke mir, was du mir sagst, und erledige Aufgaben in mehreren Schritten. Mit einem größeren Modell kann ich auch zusammenfassen, übersetzen und Texte entwerfen. Füge unter Dateien eine Datei hinzu und frag mich danach.',
  },
  noPlan: {
    en: 'No plan is waiting. What shall I do?',
    de: 'Es wartet kein Plan. Was soll ich tun?',
    wants: 'reply',
  },
  unclear: {
    en: 'I am not sure what you need. What shall I do, and with which file?',
    de: 'Ich bin nicht sicher, was du brauchst. Was soll ich tun, und mit welcher Datei?',
    wants: 'reply',
  },
  unknown: {
    en: 'I do not know that: I know only your files and what you asked me to remember, and I have no internet access. Add a file that says it, or tell me “Remember that …”.',
    de: 'Das weiß ich nicht: Ich kenne nur deine Dateien und was ich mir merken sollte, und ich habe keinen Zugang zum Internet. Füge eine Datei hinzu, in der es steht, oder sag „Merk dir, dass …“.',
  },
  knowledge: {
    en: 'General knowledge needs a larger model: this small one would make things up. I can answer from a file that you add.',
    de: 'Für Allgemeinwissen braucht es ein größeres Modell: Dieses kleine würde etwas erfinden. Aus einer Datei, die du hinzufügst, kann ich antworten.',
    wants: 'larger-model',
  },
  write: {
    en: 'Writing a text needs a larger model. With this small one I can save your own words to a file, or quote the key sentences of a document.',
    de: 'Um einen Text zu schreiben, braucht es ein größeres Modell. Mit diesem kleinen kann ich deine eigenen Worte in einer Datei speichern oder die Kernsätze eines Dokuments zitieren.',
    wants: 'larger-model',
  },
  translate: {
    en: 'Translating needs a larger model. With this small one I can quote the key sentences of a document, or find what it says on a question.',
    de: 'Zum Übersetzen braucht es ein größeres Modell. Mit diesem kleinen kann ich die Kernsätze eines Dokuments zitieren oder suchen, was darin zu einer Frage steht.',
    wants: 'larger-model',
  },
  otherLanguage: {
    en: 'I translate into German and English only.',
    de: 'Ich übersetze nur ins Deutsche und ins Englische.',
  },
  whichText: {
    en: 'Which text do you mean? Add it under Files and ask again with its name, or paste it after a colon.',
    de: 'Welchen Text meinst du? Füge ihn unter Dateien hinzu und frag noch einmal mit seinem Namen, oder setze ihn hinter einen Doppelpunkt.',
    wants: 'reply',
  },
} satisfies Record<string, SetReply>;

const BASIS = {
  en: 'A set reply. No file was read or written.',
  de: 'Eine feste Antwort. Keine Datei wurde gelesen oder geschrieben.',
};

export function setReply(name: keyof typeof REPLIES, language: Language): Answer {
  const { [language]: text, wants }: SetReply = REPLIES[name];
  return answerFrom({ text, basis: BASIS[language], grounded: false, ...(wants && { wants }) });
}
