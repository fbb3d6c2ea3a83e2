import { onRequest, requestAlone, type Coaching, type Decision } from './decision.ts';
import { asThemselves, oneOfThese } from './planning.ts';

const STEERINGS = ['add', 'change', 'skip'] as const;

const COACHING: Coaching = {
  instructions: 'A plan is running. Does the message add a step, change one, or skip one?',
  examples: [
    onRequest('Also count the boats', 'add'),
    onRequest('No graph needed', 'skip'),
    onRequest('Use a line instead', 'change'),
    onRequest('Lass die Datei weg', 'skip'),
    onRequest('Zeig danach noch die Miete', 'add'),
    onRequest('Bitte nur für Ulm', 'change'),
    onRequest('Drop step 2', 'skip'),
    onRequest('And save it as a.csv too', 'add'),
    onRequest('Lieber als Excel statt CSV', 'change'),
  ],
};

/** What a message means for the plan that is running. */
export const steer = (message: string): Decision =>
  oneOfThese('steer', requestAlone(message), COACHING, asThemselves(STEERINGS));
