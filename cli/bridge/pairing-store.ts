/** Holds the hashes of the tokens and of the open code: in a file, or in memory only. */
import { readFile, rename, writeFile } from 'node:fs/promises';
import { lock } from 'proper-lockfile';
import { z } from 'zod';
import { Fault } from '../../workers/contracts/failure.ts';

const Hash = z.string().regex(/^[\da-f]{64}$/);

const Ledger = z.object({
  code: z.object({ hash: Hash, expires: z.number(), triesLeft: z.number() }).nullable(),
  pairings: z.array(
    z.object({ id: z.string(), origin: z.string().nullable(), created: z.string(), hash: Hash }),
  ),
});
export type Ledger = z.infer<typeof Ledger>;

export interface PairingStore {
  read(): Promise<Ledger>;
  /** Nothing else changes the ledger between the reading and the writing. */
  change<T>(edit: (ledger: Ledger) => T): Promise<T>;
}

const emptyLedger = (): Ledger => ({ code: null, pairings: [] });

export function memoryStore(): PairingStore {
  const ledger = emptyLedger();
  return { read: () => Promise.resolve(ledger), change: (edit) => Promise.resolve(edit(ledger)) };
}

const LOCKING = {
  realpath: false,
  // Long enough to outlast the lock of a process that was killed.
  stale: 5000,
  retries: { retries: 80, minTimeout: 10, maxTimeout: 100 },
  // By default this would throw from a timer, and end the bridge.
  onCompromised: () => undefined,
};

/** Never cached, so a running bridge sees at once what another process has changed. */
export function fileStore(path: string): PairingStore {
  async function read(): Promise<Ledger> {
    try {
      return Ledger.parse(JSON.parse(await readFile(path, 'utf8')));
    } catch (thrown) {
      const { code } = thrown as NodeJS.ErrnoException;
      if (code === 'ENOENT') return emptyLedger();
      const cause = code ? `cannot be read (${code})` : 'is damaged';
      throw new Fault('bad-input', `${path} ${cause}. Delete it, and pair again.`);
    }
  }

  async function change<T>(edit: (ledger: Ledger) => T): Promise<T> {
    const release = await lock(path, LOCKING);
    try {
      const ledger = await read();
      const result = edit(ledger);
      await writeFile(`${path}.new`, `${JSON.stringify(ledger)}\n`, { mode: 0o600, flush: true });
      await rename(`${path}.new`, path);
      return result;
    } finally {
      await release();
    }
  }

  return { read, change };
}
