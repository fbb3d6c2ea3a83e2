import { expect, test } from 'vitest';
import {
  artifact,
  content,
  quote,
  value,
  type Expectation,
} from '../../bench/scenarios/scenario.ts';
import { passes } from '../../bench/scoring.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform } from '../support/tasks.ts';

const wholeNote = await perform('Show notizen.md', scripted(['read notizen.md']));
const sensors = await perform(
  'Which Sensor?',
  scripted(['query messung.csv', 'list: SELECT [Sensor] FROM t']),
);

test.for<[Expectation, boolean]>([
  [content('84 × 56'), true],
  [content('84 × 56', 'absent'), false],
  [quote('84 × 56'), false],
  [artifact('a.txt', ''), false],
  [{ kind: 'small-talk' }, false],
  [{ kind: 'nothing-found' }, false],
])('a whole file as the answer passes %j: %s', ([expectation, passed]) => {
  expect(passes(expectation, wholeNote, {})).toBe(passed);
});

test('a list passes in any order and case, and only when whole', () => {
  expect(passes(value('dach|Sud|NORD'), sensors, {})).toBe(true);
  expect(passes(value('Nord'), sensors, {})).toBe(false);
});
