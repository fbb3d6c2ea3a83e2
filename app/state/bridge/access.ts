import { abortable } from '../../../workers/contracts/abort.ts';
import type { BridgeClientApi, Paired } from '../../../workers/contracts/bridge-client.ts';
import type { BridgeAccess } from '../../../workers/contracts/bridge.ts';
import type { Failure, Result } from '../../../workers/contracts/failure.ts';
import type { Bridge } from './bridge.ts';

/** A bridge that hangs must not hold up a task that may not even need it. */
const PATIENCE_MS = 5000;

const DISCONNECTED: Failure = {
  code: 'bridge-lost',
  message: 'The bridge was disconnected. Connect it under Bridge.',
};

/** What the agent gets of the bridge. It never sees the token, and cannot grant an approval. */
export function accessTo(bridge: Bridge): BridgeAccess {
  const running = new Set<string>();

  async function catchUp(): Promise<void> {
    bridge.read();
    if (!bridge.paired) return;
    await abortable(bridge.check(), AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
  }

  async function use<T>(
    send: (api: BridgeClientApi, paired: Paired) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    bridge.read();
    const { paired } = bridge;
    if (!paired) return { ok: false, error: DISCONNECTED };
    const result = await bridge.thread.call((api) => send(api, paired));
    if (result.ok) return result;
    void bridge.check();
    // Closing the worker reads as a stop, but the user stopped no task.
    const wasClosed = result.error.code === 'stopped' && !bridge.paired;
    return wasClosed ? { ok: false, error: DISCONNECTED } : result;
  }

  return {
    async tools() {
      await catchUp();
      return { ok: true, value: bridge.tools };
    },
    async isTrusted(tool) {
      await catchUp();
      return { ok: true, value: bridge.isTrusted(tool) };
    },
    preview: (call) => use((api, paired) => api.preview(paired, call)),
    call(id, call) {
      running.add(id);
      return use((api, paired) => api.call(paired, id, call)).finally(() => running.delete(id));
    },
    async cancel(id) {
      if (running.has(id)) await bridge.thread.call((api) => api.cancel(id));
    },
  };
}
