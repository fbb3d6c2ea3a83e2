import { TOUR, type TourCase } from '../../app/state/tour.ts';
import { content, quote, value, type Expectation, type Scenario } from './scenario.ts';

/** The last case is a replay, which no model runs. */
const EXPECTED: Partial<Record<TourCase['id'], Expectation>> = {
  read: content('09:00', '29.7'),
  search: quote('84 × 56'),
  calculate: value(4704),
  allowed: content('load average'),
  refused: { kind: 'failure', code: 'refused' },
};

export const TOUR_CASES: Scenario[] = TOUR.flatMap(({ id, task }) => {
  const expect = EXPECTED[id];
  return expect
    ? Object.values(task).map((text) => ({ task: text, files: {}, expect, tour: true }))
    : [];
});
