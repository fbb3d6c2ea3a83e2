import { expect, test } from 'vitest';
import {
  courseOf,
  isTurn,
  tasksOf,
  withEvent,
  type Pass,
  type Turn,
} from '../../app/state/turns.ts';
import { erased } from '../../workers/agent/aams/erasure.ts';
import { capturedIn } from '../../workers/contracts/capture.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform } from '../support/tasks.ts';

const { events } = await perform(
  'Take 6 times 7',
  scripted(['answer', 'no such tool', 'calculate', '6 * 7']),
);

const without = (isGone: (event: LogEvent, at: number) => boolean) =>
  events.map((event, at) => (isGone(event, at) ? erased(event) : event));

const turnOf = (some: LogEvent[]) => some.reduce(withEvent, []).find(isTurn) as Turn;

test('a task that was erased whole leaves one mark, and no turn', () => {
  expect(without(() => true).reduce(withEvent, [])).toEqual([{ id: 'task' }]);
});

test('a log that is read at once gives the same tasks as one that arrives event by event', () => {
  const logs = [events, without(() => true), without((_, at) => at === 2), events.slice(0, 3)];
  const log = logs.flatMap((some, at) => some.map((event) => ({ ...event, task: `task ${at}` })));
  expect(tasksOf(log)).toHaveLength(4);
  expect(tasksOf(log)).toEqual(log.reduce(withEvent, []));
});

test('whichever steps are erased, each of the others stays in its own pass', () => {
  const inner = events.length - 2;
  for (let mask = 1; mask < 2 ** inner; mask += 7) {
    const some = without((_, at) => at > 0 && at <= inner && (mask >> (at - 1)) % 2 === 1);
    const turn = turnOf(some);
    const shown = courseOf(turn)
      .flatMap(
        (part): { step: Pass['steps'][number] | NonNullable<Pass['asked']>; pass: number }[] =>
          part.type === 'erased'
            ? [{ step: part, pass: 0 }]
            : part.type === 'pass'
              ? [part.asked ?? [], part.steps].flat().map((step) => ({ step, pass: part.number }))
              : [],
      )
      .flatMap(({ step, pass }) =>
        step.type === 'erased' ? Array<string>(step.steps).fill('erased') : `${pass} ${step.type}`,
      );
    const logged = some
      .slice(1, -1)
      .map(({ payload }) => ('pass' in payload ? `${payload.pass} ${payload.type}` : 'erased'));
    expect([shown.join(), turn.end?.outcome.status]).toEqual([logged.join(), 'done']);
  }
});

test('the capture leaves out a reply whose rejection was erased, and one whose prompt was', () => {
  const some = without(
    ({ payload }) =>
      payload.type === 'reply.rejected' || (payload.type === 'model.asked' && payload.pass === 3),
  );
  expect(capturedIn(some).map(({ decision, reply }) => [decision, reply])).toEqual([
    ['goal', 'answer'],
    ['calculation', '6 * 7'],
  ]);
});
