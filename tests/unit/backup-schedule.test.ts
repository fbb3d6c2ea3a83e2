import type { Remote } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  BackupFolder,
  type Arrangement,
  type Folder,
} from '../../app/state/backup/backup-folder.ts';
import { Backups, type AgentLink } from '../../app/state/backup/backups.ts';
import { Ledger } from '../../app/state/backup/ledger.ts';
import { Schedule } from '../../app/state/backup/schedule.ts';
import type { AgentApi } from '../../workers/contracts/agent-api.ts';
import { Device } from '../support/backup-device.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 1, 9) }));
afterEach(() => void vi.useRealTimers());

function setUp() {
  const device = new Device();
  const disk = {
    files: new Map<string, Blob>(),
    permission: 'granted' as PermissionState,
    isFull: false,
  };
  const fileHandle = (name: string) => ({
    async createWritable() {
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      return new WritableStream<Uint8Array<ArrayBuffer>>({
        write(chunk) {
          if (disk.isFull) throw new DOMException('Full.', 'QuotaExceededError');
          chunks.push(chunk);
        },
        close: () => void disk.files.set(name, new Blob(chunks)),
      });
    },
  });
  const picked: Folder = {
    name: 'Safe',
    async getFileHandle(name) {
      disk.files.set(name, disk.files.get(name) ?? new Blob());
      return fileHandle(name) as FileSystemFileHandle;
    },
    removeEntry: async (name) => void disk.files.delete(name),
    queryPermission: async () => disk.permission,
    requestPermission: async () => (disk.permission = 'granted'),
  };
  const agent: AgentLink = { call: (send) => send(device.api as Remote<AgentApi>) };
  let [noted, arranged]: [string | null, Arrangement | undefined] = [null, undefined];
  const ledger = new Ledger({ getItem: () => noted, setItem: (_, text) => (noted = text) });
  const backups = new Backups(agent, ledger);
  const folder = new BackupFolder(backups, {
    pick: async () => picked,
    load: async () => arranged,
    store: async (arrangement) => void (arranged = arrangement),
    alone: (work) => work(),
  });
  const schedule = new Schedule(
    agent,
    { memoryVersion: 0, request: null, subscribe: () => () => undefined },
    ledger,
    folder,
  );
  const after = async (ms: number, words?: string) => {
    vi.setSystemTime(Date.now() + ms);
    if (words) await device.say(words);
    await schedule.look();
    return schedule.reminder;
  };
  const texts = () => Promise.all([...disk.files.values()].map((blob) => blob.text()));
  return { disk, backups, folder, schedule, after, texts };
}

test('the reminder comes a week after a change that no backup holds, and rests for a week when dismissed', async () => {
  const { backups, schedule, after } = setUp();
  expect([await after(0), await after(30 * DAY)]).toEqual([null, null]);
  expect([await after(0, 'Hello'), await after(6 * DAY), await after(DAY)]).toEqual([
    null,
    null,
    'overdue',
  ]);
  schedule.dismiss();
  expect([await after(6 * DAY), await after(DAY)]).toEqual([null, 'overdue']);
  await backups.download('json', null, () => undefined);
  expect([schedule.reminder, await after(0), await after(30 * DAY)]).toEqual([null, null, null]);
});

test('a folder gets a backup at most hourly, and only after a change', async () => {
  const { disk, folder, after, texts } = setUp();
  await folder.choose('json', null);
  await after(HOUR / 2, 'Hello');
  expect(await texts()).toEqual([expect.not.stringContaining('Hello')]);
  await after(HOUR / 2);
  expect(await texts()).toEqual([expect.stringContaining('Hello')]);
  expect([await after(30 * DAY), disk.files.size]).toEqual([null, 1]);
});

test('a folder keeps the last seven days, and every file that this device did not write', async () => {
  const { disk, folder, after } = setUp();
  disk.files.set('loupe-backup-2020-01-01-abcdef.json', new Blob());
  await folder.choose('json', null);
  for (let day = 2; day <= 9; day++) await after(DAY, `Day ${day}`);
  expect([...disk.files.keys()].map((name) => name.slice(13, 23))).toEqual([
    '2020-01-01',
    ...[3, 4, 5, 6, 7, 8, 9].map((day) => `2026-03-0${day}`),
  ]);
});

test('a lapsed permission and a full disk bring the reminder, and cost no backup', async () => {
  const { disk, folder, schedule, after, texts } = setUp();
  await folder.choose('json', null);
  disk.permission = 'prompt';
  expect(await after(HOUR, 'Hello')).toBe('not-allowed');
  await folder.resume();
  expect(schedule.reminder).toBeNull();
  disk.isFull = true;
  expect([await after(HOUR, 'Today'), await after(DAY, 'Tomorrow')]).toEqual(['failed', 'failed']);
  expect(await texts()).toEqual([expect.stringMatching(/Hello[^]*checksum/)]);
  disk.isFull = false;
  expect([await after(HOUR), disk.files.size]).toEqual([null, 2]);
});
