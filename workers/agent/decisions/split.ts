import { NONE, type Coaching, type Decision, type Prompt } from './decision.ts';
import { asThemselves, oneOfThese } from './planning.ts';
import { clip } from '../text/words.ts';

export const STEP = 'step';

const promptFor = (piece: string): Prompt => ({ evidence: [], task: `Text: ${piece}` });
const example = (piece: string, reply: string) => ({ prompt: promptFor(piece), reply });

const COACHING: Coaching = {
  instructions: `Copy the word that gives an order or opens a question, or reply: ${NONE}.`,
  examples: [
    example('plot the fees by room', 'plot'),
    example('north wing?', NONE),
    example('Wie alt ist das Boot?', 'Wie'),
    example('The trip is next week', NONE),
    example('leg es als a.md ab', 'leg'),
    example('had two goals?', NONE),
    example('which club is largest', 'which'),
    example('Das ist die Liste vom Verein', NONE),
    example('sort them by age', 'sort'),
    example('herb or flower', NONE),
    example('die Miete je Haus addieren', 'addieren'),
    example('Good morning', NONE),
    example('I want a list of the dogs', 'want'),
    example('grüne Autos zusammen', NONE),
    example('erstell eine Grafik', 'erstell'),
  ],
};

/**
 * Does this piece of a request ask for something of its own? `before` is the text that leads up to
 * it. An untuned model overlooks one order in five, so it may not pass over one that `isLikely`.
 */
export function split(piece: string, before: string, isLikely = false): Decision {
  const words = piece.match(/\p{L}+/gu) ?? [];
  const openers = [...words.slice(0, 2), ...words.slice(-1)].filter((word) => word !== NONE);
  const options = openers.map((word): [string, string] => [word, STEP]);
  const prompt = promptFor(clip(piece, 200));
  const evidence = before ? [`After: ${before.slice(-80).toWellFormed()}`] : [];
  return {
    ...(isLikely && options.length > 0
      ? oneOfThese('split', prompt, { ...COACHING, examples: [] }, options)
      : oneOfThese('split', prompt, COACHING, [[NONE, NONE], ...options])),
    whenTuned: () =>
      oneOfThese('split', { ...prompt, evidence }, COACHING, asThemselves([NONE, STEP])),
  };
}
