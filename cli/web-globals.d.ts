// Node has both, but its type definitions leave them out.
type MessagePort = import('node:worker_threads').MessagePort;
declare const WebAssembly: { validate(bytes: Uint8Array): boolean };
