/** One-time codes, and the tokens that they are traded for. */
import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { Pairing } from '../../workers/contracts/bridge.ts';
import type { PairingStore } from './pairing-store.ts';

export const CODE_MINUTES = 10;
export const CODE_TRIES = 5;

/** Without the characters that are read as one another: 0 and O; 1, I and L. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

export interface PairingRecord {
  id: string;
  /** Null for a client that is no browser. */
  origin: string | null;
  created: string;
}

const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');
const isSame = (one: string, other: string) =>
  timingSafeEqual(Buffer.from(one), Buffer.from(other));
const hashOfCode = (code: string) => hashOf(code.replace(/[\s\p{Pd}]/gu, '').toUpperCase());

export class Pairings {
  constructor(private readonly store: PairingStore) {}

  /** Takes the place of the code before it. */
  async newCode(): Promise<string> {
    const half = () =>
      Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    const code = `${half()}-${half()}`;
    const expires = Date.now() + CODE_MINUTES * 60_000;
    await this.store.change((ledger) => {
      ledger.code = { hash: hashOfCode(code), expires, triesLeft: CODE_TRIES };
    });
    return code;
  }

  /** Null if the code is wrong, used or too old. */
  redeem(code: string, origin: string | null): Promise<Pairing | null> {
    return this.store.change((ledger) => {
      const open = ledger.code;
      if (!open || open.expires < Date.now()) return null;
      if (!isSame(open.hash, hashOfCode(code))) {
        if (--open.triesLeft <= 0) ledger.code = null;
        return null;
      }
      ledger.code = null;
      const id = randomBytes(4).toString('hex');
      const token = randomBytes(32).toString('base64url');
      ledger.pairings.push({ id, origin, created: new Date().toISOString(), hash: hashOf(token) });
      return { id, token };
    });
  }

  /** The id of the token's pairing, if this origin made it. */
  async holder(token: string, origin: string | null): Promise<string | null> {
    const hash = hashOf(token);
    const { pairings } = await this.store.read();
    const pairing = pairings.find((stored) => isSame(stored.hash, hash));
    return pairing?.origin === origin ? pairing.id : null;
  }

  async list(): Promise<PairingRecord[]> {
    const { pairings } = await this.store.read();
    return pairings.map(({ id, origin, created }) => ({ id, origin, created }));
  }

  async has(id: string): Promise<boolean> {
    return (await this.list()).some((pairing) => pairing.id === id);
  }

  /** False if there was no such pairing. */
  revoke(id: string): Promise<boolean> {
    return this.store.change((ledger) => {
      const before = ledger.pairings.length;
      ledger.pairings = ledger.pairings.filter((pairing) => pairing.id !== id);
      return ledger.pairings.length < before;
    });
  }
}
