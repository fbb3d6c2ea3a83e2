import { Fault } from '../contracts/failure.ts';

export const noBridge = (url: string) =>
  new Fault(
    'no-bridge',
    `Start the bridge, and check that it listens at ${url}. If it does, either "origins" in its config lacks this app's origin, or the browser keeps this page from loopback: allow it local network access.`,
  );

export const notABridge = (url: string, sign: string) =>
  new Fault(
    'not-a-bridge',
    `What answers at ${url} is not Loupe's bridge (${sign}). Use the address that "loupe bridge" prints.`,
  );

export const revoked = () =>
  new Fault(
    'bridge-revoked',
    'The bridge no longer knows this pairing. Pair again with a new code.',
  );

export const lostInCall = () =>
  new Fault(
    'bridge-lost',
    "The connection to the bridge ended within the call. It may have run, and was not sent again: see the bridge's log.",
  );
