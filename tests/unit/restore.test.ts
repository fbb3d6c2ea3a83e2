import { describe, expect, test } from 'vitest';
import { firstBrokenLink } from '../../workers/agent/aams/event-log.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { unwrap } from '../../workers/contracts/failure.ts';
import prototype from '../fixtures/prototype-export.json' with { type: 'json' };
import { Device } from '../support/backup-device.ts';

const SECRET = 'the safe opens with 4711';

async function knowing(fact: string, file = 'a.txt'): Promise<Device> {
  const device = new Device();
  await device.tell(fact);
  await device.put(file, fact);
  return device;
}

async function talksOn(device: Device): Promise<string[]> {
  const sessions = await device.sessions.list('');
  const talks = await Promise.all(sessions.map(({ id }) => device.requestsIn(id)));
  return talks.map((requests) => requests.join()).sort();
}

describe('a restore', () => {
  test('previews what it then does, and the preview writes nothing', async () => {
    const [here, there] = [
      await knowing('tea is at five'),
      await knowing('lunch is at one', 'b.txt'),
    ];
    const before = await here.dump();
    const { ticket } = unwrap(await here.api.openBackup(await there.backUp(), null));
    const preview = unwrap(await here.api.previewRestore(ticket, 'replace'));
    const swapped = { added: 1, changed: 0, removed: 1 };
    expect(preview).toMatchObject({ entries: swapped, sessions: swapped, files: swapped });
    expect([await here.dump(), here.bytes.size]).toEqual([before, 1]);
    expect(unwrap(await here.api.restore(ticket, 'replace'))).toEqual(preview);
    expect(await here.state()).toEqual(await there.state());
  });

  test('refuses a backup that is no longer the open one', async () => {
    const device = await knowing('tea is at five');
    const { ticket } = unwrap(await device.api.openBackup(await new Device().backUp(), null));
    await device.api.openBackup(await device.backUp(), null);
    expect(await device.api.restore(ticket, 'replace')).toMatchObject({
      error: { code: 'bad-input' },
    });
  });

  test.for(['replace', 'merge'] as const)(
    'by %s is rolled back, and so is the rollback',
    async (mode) => {
      const device = await knowing('tea is at five');
      const before = await device.state();
      const backup = await (await knowing('lunch is at one')).backUp();
      await device.restore(backup, mode);
      // It changes nothing, and so must leave the snapshot alone.
      await device.restore(backup, mode);
      await device.say('Work since then');
      const after = await device.state();
      unwrap(await device.api.rollBack());
      expect(await device.state()).toEqual(before);
      unwrap(await device.api.rollBack());
      expect(await device.state()).toEqual(after);
    },
  );

  test('from JSON leaves the files alone, and so does its rollback', async () => {
    const device = await knowing('tea is at five');
    await device.restore(await (await knowing('lunch is at one')).backUp('json'));
    await device.put('later.txt', 'Later.');
    unwrap(await device.api.rollBack());
    expect(await device.texts()).toEqual({ 'a.txt': ['tea is at five'], 'later.txt': ['Later.'] });
  });

  test('cannot be rolled back once its snapshot is deleted', async () => {
    const device = await knowing(SECRET);
    await device.restore(await new Device().backUp());
    unwrap(await device.api.dropSnapshot());
    expect(await device.dump()).not.toContain('4711');
    expect(await device.api.rollBack()).toMatchObject({
      error: { message: expect.stringContaining('no safety snapshot') as string },
    });
  });

  const full = () => {
    throw new DOMException('The disk is full.', 'QuotaExceededError');
  };

  test.for<[string, (device: Device) => unknown]>([
    ['the bytes', ({ shelf }) => (shelf.write = full)],
    ['the last table', ({ database }) => database.files.hook('creating', full)],
  ])(
    'that finds no room for %s leaves the memory and the last snapshot whole',
    async ([, fill]) => {
      const device = await (await knowing('tea is at five')).clone();
      const before = await device.dump();
      fill(device);
      const restored = device.restore(await (await knowing('lunch is at one')).backUp());
      await expect(restored).rejects.toMatchObject({ code: 'storage-full' });
      expect(await device.dump()).toBe(before);
    },
  );
});

describe('a merge', () => {
  test('keeps both ways of a session, and each can go on and be merged again', async () => {
    const laptop = new Device();
    await laptop.say('start');
    const phone = await laptop.clone();
    await laptop.say('left');
    await phone.say('right');
    expect(await laptop.mergeFrom(phone)).toMatchObject({
      branches: 1,
      events: { added: 2, removed: 0 },
    });
    expect(await talksOn(laptop)).toEqual(['start,left', 'start,right']);

    await phone.say('further');
    expect(await laptop.mergeFrom(phone)).toMatchObject({ branches: 0 });
    for (const { id } of await laptop.sessions.list('')) {
      await laptop.sessions.continue(id);
      await laptop.say('end');
      expect(await firstBrokenLink(await laptop.log.read(id))).toBeNull();
    }
    await phone.mergeFrom(laptop);
    expect(await talksOn(phone)).toEqual(['start,left,end', 'start,right,further,end']);
    expect(await phone.sessions.verify()).toMatchObject({ sessions: 2, broken: [] });
  });

  test('of three ways does not depend on who merges when', async () => {
    const first = new Device();
    await first.say('start');
    const backups: File[] = [];
    for (const words of ['one', 'two', 'three']) {
      const device = await first.clone();
      await device.say(words);
      backups.push(await device.backUp());
    }
    const [forwards, backwards] = [new Device(), new Device()];
    for (const backup of backups) await forwards.restore(backup, 'merge');
    for (const backup of backups.toReversed()) await backwards.restore(backup, 'merge');
    expect(await talksOn(forwards)).toEqual(['start,one', 'start,three', 'start,two']);
    expect(await forwards.state()).toEqual(await backwards.state());
  });

  test('keeps the name from one device and the closing from the other', async () => {
    const laptop = new Device();
    const { session } = await laptop.say('start');
    const phone = await laptop.clone();
    await laptop.sessions.rename(session, 'Taxes');
    await phone.sessions.startOver();
    await laptop.mergeFrom(phone);
    expect(await laptop.database.sessions.get(session)).toMatchObject({
      title: 'Taxes',
      status: 'closed',
    });
  });

  test('keeps two different files of one name, but takes a newer version as that', async () => {
    const laptop = new Device();
    await laptop.put('plan.md', 'first');
    const phone = await laptop.clone();
    await phone.put('plan.md', 'second');
    await laptop.put('list.txt', 'eggs');
    await phone.put('list.txt', 'milk');
    const { renamed } = await laptop.mergeFrom(phone);
    expect(renamed).toEqual([expect.stringMatching(/^list-\w{8}\.txt$/)]);
    const { 'plan.md': plan, ...lists } = await laptop.texts();
    expect([plan, Object.values(lists).sort()]).toEqual([
      ['second', 'first'],
      [['eggs'], ['milk']],
    ]);
  });
});

describe('what was forgotten', () => {
  async function forgetful() {
    const device = new Device();
    const { id } = await device.tell(SECRET);
    await device.say('Something else');
    return { device, forget: async (on = device) => unwrap(await on.api.forgetEntry(id)) };
  }

  test.for(['merge', 'replace'] as const)(
    'does not come back by %s, nor does what the backup said of it since',
    async (mode) => {
      const { device, forget } = await forgetful();
      const other = await device.clone();
      await other.say(`Is it true that ${SECRET}?`);
      await forget();
      expect(await device.restore(await other.backUp(), mode)).toMatchObject({ withheld: 1 });
      expect(await device.dump()).not.toContain('4711');
      expect(await device.sessions.verify()).toMatchObject({ events: 6, erased: 4, broken: [] });
    },
  );

  test('is erased from the snapshot at once, and does not come back by a rollback', async () => {
    const { device, forget } = await forgetful();
    await device.mergeFrom(await knowing('tea is at five'));
    await forget();
    expect(await device.dump()).not.toContain('4711');
    unwrap(await device.api.rollBack());
    expect(await device.dump()).not.toContain('4711');
    expect(await talksOn(device)).toEqual(['Something else']);
  });

  test('on another device is erased here too, from both ways of a session, as the preview warns', async () => {
    const { device, forget } = await forgetful();
    const other = await device.clone();
    await device.say('Here');
    await other.say('There');
    await forget(other);
    const ids = await device.database.entries.toCollection().primaryKeys();
    await device.database.meanings.bulkAdd(
      ids.map((id) => ({ id, vector: Float32Array.of(4711) })),
    );
    expect(await device.mergeFrom(other)).toMatchObject({ erased: { entries: 1, events: 2 } });
    expect(await device.dump()).not.toContain('4711');
    expect(await device.sessions.verify()).toMatchObject({ sessions: 2, erased: 4, broken: [] });
  });

  test('may be told again, and an old backup does not erase that', async () => {
    const { device, forget } = await forgetful();
    const old = await device.backUp();
    await forget();
    await new Promise((resolve) => setTimeout(resolve, 5));
    await device.tell(SECRET);
    expect(await device.restore(old, 'merge')).toMatchObject({ isAny: false });
  });
});

describe("the prototype's export", () => {
  const exported = (change: object = {}) =>
    new File(
      [JSON.stringify({ ...prototype, session: { ...prototype.session, ...change } })],
      'export.json',
    );

  test('gives its session, task tree, audit, memory and knowledge, beside what is there', async () => {
    const device = await knowing('tea is at five');
    const current = await device.log.currentSession();
    await device.restore(exported(), 'merge');
    const [session] = await device.sessions.list('allotment');
    const { tasks } = await device.sessions.workpaper(session?.id ?? '');
    expect(tasks).toMatchObject([
      { request: 'Lay out the beds', status: 'stopped' },
      {
        request: 'Lay out the beds › Find the sunniest corner\nGo by the sketch from May',
        status: 'done',
        result: 'South-west, by the shed',
      },
      { request: 'Lay out the beds › Find the sunniest corner › Order the seeds' },
      {
        request: 'Audit log',
        result: expect.stringMatching(
          /user \| task.created \| beds[^]*agent \| llm.call \| \| 412 tokens/,
        ) as string,
      },
    ]);
    const starts = payloadsOf(await device.log.read(session?.id ?? ''), 'task.started');
    expect(starts.slice(0, 3).map(({ imported }) => imported?.record)).toEqual(
      prototype.session.tasks,
    );
    const origin = { by: 'import', from: 'webgpu-agent' };
    expect((await device.entries.find({ text: '', kind: null, limit: 9 })).entries).toEqual(
      expect.arrayContaining(
        [
          { text: 'tea is at five' },
          { kind: 'fact', text: 'The water tap is behind plot 14.', tags: ['water'], origin },
          { kind: 'decision', text: 'We grow no potatoes this year.', origin },
          { kind: 'knowledge', title: 'Club rules', origin },
        ].map((entry) => expect.objectContaining(entry) as unknown),
      ),
    );
    expect(await device.log.currentSession()).toBe(current);
    expect((await device.sessions.verify()).broken).toEqual([]);
    expect(await (await device.clone()).state()).toEqual(await device.state());
  });

  test('changes nothing the second time, not even what was forgotten in between', async () => {
    const device = new Device();
    await device.restore(exported(), 'merge');
    const { entries } = await device.entries.find({ text: 'potatoes', kind: null, limit: 1 });
    unwrap(await device.api.forgetEntry(entries[0]?.id ?? ''));
    expect(await device.restore(exported(), 'merge')).toMatchObject({ isAny: false, withheld: 1 });
  });

  test('may lack lists, and have tasks that are their own ancestors', async () => {
    const tasks = prototype.session.tasks.map((task) => ({
      ...task,
      parentId: task.parentId ?? 'seed',
    }));
    const changes = await new Device().restore(
      exported({ tasks, auditLog: undefined, memory: undefined }),
      'merge',
    );
    expect(changes).toMatchObject({ events: { added: 6 }, entries: { added: 1 } });
  });

  test('never replaces the memory, and is refused where a field is wrong', async () => {
    await expect(new Device().restore(exported(), 'replace')).rejects.toThrow('can only be merged');
    await expect(
      new Device().restore(exported({ memory: [{ id: 'm' }] }), 'merge'),
    ).rejects.toThrow('/session/memory/0');
  });
});
