import { requestAlone, type Coaching, type Decision } from './decision.ts';
import { asThemselves, oneOfThese } from './planning.ts';

const STEERINGS = ['add', 'change', 'skip'] as const;

const example = (request: string, reply: (typeof STEERINGS)[number]) => ({
  prompt: requestAlone(request),
  reply,
});

const COACHING: Coaching = {
  instructions: 'A plan is running. Does the message add a step, change one, or skip one?',
  examples: [
    example('Also count the boats', 'add'),
    example('No graph needed', 'skip'),
    example('Use a line instead', 'change'),
    example('Lass die Datei weg', 'skip'),
    example('Zeig danach noch die Miete', 'add'),
    example('Bitte nur für Ulm', 'change'),
    example('Drop step 2', 'skip'),
    example('And save it as a.csv too', 'add'),
    example('Lieber als Excel statt CSV', 'change'),
  ],
};

/** What a message means for the plan that is running. */
export const steer = (message: string): Decision =>
  oneOfThese('steer', requestAlone(message), COACHING, asThemselves(STEERINGS));
