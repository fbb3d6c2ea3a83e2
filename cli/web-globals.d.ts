// Names in the contracts that Node's type definitions leave out.
type MessagePort = import('node:worker_threads').MessagePort;
type FileSystemDirectoryHandle = never;
