/** The bridge worker. It is a thread of its own so that the page and the agent can make no request. */
import './no-eval.ts';
import type { BridgeClientApi } from '../contracts/bridge-client.ts';
import { attempt } from '../contracts/failure.ts';
import { serveFromWorker } from '../contracts/handshake.ts';
import { Connection } from './connection.ts';
import { pair, revoke } from './pairing.ts';

const connection = new Connection();

const api: BridgeClientApi = {
  pair: (address, code) => attempt(() => pair(address, code)),
  revoke: (paired) => attempt(() => revoke(paired)),
  tools: (paired) => attempt(() => connection.tools(paired)),
  preview: (paired, call) => attempt(() => connection.preview(paired, call)),
  call: (paired, id, call) => attempt(() => connection.call(paired, id, call)),
  cancel: (id) => attempt(() => connection.cancel(id)),
  hangUp: () => attempt(() => connection.hangUp()),
};

serveFromWorker(api, self);
