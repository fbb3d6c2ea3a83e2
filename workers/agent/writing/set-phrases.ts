/**
 * Greetings, thanks and the like are made of few words. An untuned model is offered only the kinds
 * whose words a message holds. A tuned one needs no such help.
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
  write:
    /\b(?:write|re(?:write|phrase|word)|draft|compose|(?:make|think) (?:up|of|it|that)|come up|invent|suggest|ideas?|poem|rhyme|story|jokes?|funny|laugh|riddle|toast|speech|letter|e?mail|\w*schreib\w*|verfass\w*|\w*formulier\w*|entw[ie]rf\w*|erfind\w*|denk dir|ideen?|gedicht\w*|reim|geschichte|witz\w*|lustig\w*|ratsel|\w*spruch|rede|brief|mach (?:es|das) \w+er)\b/,
};

export const hasPhrase = (message: string, kind: keyof typeof PHRASES) =>
  PHRASES[kind].test(wordsOf(message).join(' '));
