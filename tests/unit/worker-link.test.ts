import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WorkerLink } from '../../app/threads/worker-link.ts';
import type { Failure, Result } from '../../workers/contracts/failure.ts';
import { BUILD } from '../../workers/contracts/handshake.ts';

interface Api {
  answer(): Promise<Result<number>>;
  hang(): Promise<Result<number>>;
}

function linkTo({ build = BUILD, answersPings = true } = {}) {
  const never = () => new Promise<never>(() => undefined);
  const world = { spawned: 0, deaths: [] as Failure[], kill: (): void => undefined };
  const link = new WorkerLink<Api>({
    name: 'test',
    spawn() {
      const { port1, port2 } = new MessageChannel();
      const value = ++world.spawned;
      expose(
        {
          answer: () => ({ ok: true, value }),
          hang: never,
          ping: answersPings ? () => undefined : never,
        },
        port2,
      );
      port2.postMessage({ greeting: true, build, lifeLock: 'life' });
      return Object.assign(port1, { terminate: () => port1.close() });
    },
    outlive: () => new Promise<void>((resolve) => (world.kill = resolve)),
    onDeath: (failure) => world.deaths.push(failure),
  });
  return { link, world };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

test('a call fails as a value when its worker dies, and the next one gets a new worker', async () => {
  const { link, world } = linkTo();
  await link.call((api) => api.answer());
  const pending = link.call((api) => api.hang());
  world.kill();
  expect(await pending).toMatchObject({ ok: false, error: { code: 'worker-died' } });
  expect(await link.call((api) => api.answer())).toEqual({ ok: true, value: 2 });
  expect(world.deaths).toHaveLength(1);
});

test('a worker that stops answering counts as dead', async () => {
  const { link } = linkTo({ answersPings: false });
  await link.call((api) => api.answer());
  const pending = link.call((api) => api.hang());
  vi.advanceTimersByTime(120_000);
  expect(await pending).toMatchObject({ error: { message: 'The test worker stopped answering.' } });
});

test('a worker of another build is refused', async () => {
  const { link } = linkTo({ build: 'other' });
  expect(await link.call((api) => api.answer())).toMatchObject({
    error: { code: 'version-mismatch' },
  });
});

test('closing a worker is no death', async () => {
  const { link, world } = linkTo();
  await link.call((api) => api.answer());
  link.close();
  world.kill();
  await link.call((api) => api.answer());
  expect(world.deaths).toEqual([]);
});
