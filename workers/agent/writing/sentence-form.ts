import { wordsOf } from '../text/words.ts';

const ASKS =
  /^(?:what|who|whose|when|where|which|how|why|was|we[mnr]|wann|wo|wo(?:her|durch|zu|bei|rin)|welche[mnrs]?|wie|wieso|warum)$/;
const OWNS = /^(?:my|mine|our|mein(?:e[mnrs]?)?|unser(?:e[mnrs]?)?)$/;
const SPEAKER = /^(?:i|we|ich|wir)$/;

/** The grammar of a message. It narrows what the model is offered, and says nothing of the meaning. */
export function sentenceForm(message: string) {
  const words = wordsOf(message);
  const has = (pattern: RegExp) => words.some((word) => pattern.test(word));
  return {
    length: words.length,
    asksWhat: has(ASKS),
    isQuestion: has(ASKS) || message.includes('?'),
    isPossessive: has(OWNS),
    isFirstPerson: has(OWNS) || has(SPEAKER),
  };
}
