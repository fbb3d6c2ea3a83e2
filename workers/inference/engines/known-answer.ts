import { Fault } from '../../contracts/failure.ts';
import { choice, literal } from '../../contracts/grammar.ts';
import type { Engine } from './engine.ts';

/** A small model may miss the bare name, and is all but sure of the end of this sentence. */
const OPENING = 'The capital of France is ';
const ANSWER = 'Paris';

const OTHERS = `Bern Berlin Brussels Budapest Dublin Dakar Helsinki Hanoi Havana Jakarta Kyiv Kabul
  London Lisbon Lima Madrid Manila Muscat Nairobi Oslo Ottawa Quito Rome Riga Seoul Sofia Vienna
  Vilnius Warsaw Zagreb`.split(/\s+/);

/**
 * Some drivers compute rubbish without an error. The choice among names works for models that
 * think aloud too, and lets rubbish through once in about thirty times.
 */
export async function checkKnownAnswer(engine: Engine): Promise<void> {
  const { text } = await engine.complete(
    {
      messages: [
        { role: 'system', content: 'Answer.' },
        { role: 'user', content: 'Capital of France?' },
      ],
      grammar: choice([...OTHERS, ANSWER].map((city) => literal(OPENING + city))),
      maxTokens: 48,
      seed: 1,
    },
    () => undefined,
    new AbortController().signal,
  );
  const city = text.replace(OPENING, '');
  if (city === ANSWER) return;
  const suspect = engine.info.engine === 'gpu' ? 'The GPU’s driver or the model' : 'The model';
  throw new Fault(
    'bad-answer',
    `${engine.info.name} gave ${JSON.stringify(city)} as the capital of France. ${suspect} is at fault.`,
  );
}
