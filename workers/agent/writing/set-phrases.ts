/**
 * Greetings, thanks and the like are made of few words. Those that a message holds are clues for the
 * model, and a kind without a clue is not offered: among all kinds the guardian errs on every second message.
 */
import { wordsOf } from '../text/words.ts';

/** On folded words. */
const PHRASES = {
  greet:
    /\b(?:h[ae]llo+|hi+|hey\w*|hiya|howdy|yo|huhu|moin\w*|servus|gruss\w*|greetings|good (?:morning|afternoon|evening|night|day)|morning|evening|guten? (?:morgen|tag|abend|nacht)|^(?:morgen|tag|abend|na)|mahlzeit|how are (?:you|things)|how s it going|what s up|wie geht(?:s| s| es)|(?:good)?bye|see you|tschuss?|ciao|wiedersehen|bis (?:bald|morgen|spater|dann)|(?:anyone|anybody|you) there|(?:jemand|du) da|nice to \w+ you|^test\w*)\b/,
  thank:
    /\b(?:thank\w*|thx|ta|cheers|appreciate\w*|well done|(?:good|great|nice) (?:job|work)|\w*dank\w*|merci|gut gemacht|^(?:great|perfe[ck]t|brilliant|super|prima|klasse|toll|cool|ok|okay))\b/,
  help: /\b(?:you|your|yourself|du|dir|dich|dein\w*|(?:konnen|sind) sie|ihnen|loupe|help|hilfe|(?:this|it) work|app|what is this|(?:das|was ist) hier|funktioniert das|was ist das|can i (?:ask|do)|ich (?:\w+ ){0,2}(?:fragen|machen|tun)|get(?:ting)? started|privat\w*|offline|cloud|internet|my (?:data|files)|meine[nr]? (?:daten|dateien))\b/,
  status:
    /\b(?:\w*status|progress|update|done|finished|ready|left to do|where are we|how far (?:along|are)|did (?:it|that) (?:work|go)|it going|task|plan|working on|\w*stand|fortschritt\w*|fertig|erledigt|geklappt|gelaufen|lauft (?:es|s)|aufgabe|wo stehen wir|wie weit (?:bist|sind wir)|fehlt noch|sieht (?:es|s) aus)\b/,
  begin:
    /\b(?:begin\w*|start\w*|go|proceed|run|execute|continue|do it|carry (?:on|out)|kick|yes|ok|okay|los\w*|fang\w*|anfangen|ausfuhren|fuhr\w*|mach|weiter|auf geht|ja)\b/,
};

export type SetKind = keyof typeof PHRASES;

export const phraseIn = (message: string, kind: SetKind) =>
  PHRASES[kind].exec(wordsOf(message).join(' '))?.[0];
