import {
  dropShared,
  SHARE_FAILED,
  sharedFiles,
  type SharedFile,
} from '../../workers/contracts/shared-files.ts';
import type { Files } from './files.ts';
import type { Layout } from './layout.ts';
import type { Notices } from './notices.ts';
import { Observable } from './observable.ts';

interface LaunchQueue {
  setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation');
  return (navigation as PerformanceNavigationTiming | undefined)?.type === 'reload';
}

/** Files that come from outside the app, by the system's "open with" and "share to". */
export class Arrivals extends Observable {
  /** These wait for the user's word, since any website can post to the share target. */
  shared: SharedFile[] = [];
  hasShareFailed = false;

  constructor(
    private readonly files: Files,
    private readonly notices: Notices,
    private readonly layout: Layout,
  ) {
    super();
  }

  async follow(): Promise<void> {
    // A browser may repeat the launch after a reload, and the user may have deleted its file since.
    let isRepeat = wasReloaded();
    (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
      if (!isRepeat && files.length > 0) void this.#open(files);
    });
    isRepeat = false;

    const address = new URL(location.href);
    this.hasShareFailed = address.searchParams.has(SHARE_FAILED);
    address.searchParams.delete(SHARE_FAILED);
    if (this.hasShareFailed) history.replaceState(null, '', address);
    this.shared = await sharedFiles().catch(() => []);
    this.changed();
  }

  async acceptShared(): Promise<void> {
    const shared = this.#takeShared();
    await this.#add(shared.map(({ file }) => file));
    await dropShared(shared);
  }

  discardShared(): Promise<void> {
    return dropShared(this.#takeShared());
  }

  dismissFailure(): void {
    this.hasShareFailed = false;
    this.changed();
  }

  #takeShared(): SharedFile[] {
    const { shared } = this;
    this.shared = [];
    this.changed();
    return shared;
  }

  async #open(handles: FileSystemFileHandle[]): Promise<void> {
    const files = handles.map((handle) =>
      handle.getFile().catch(() => {
        const message = `${handle.name} cannot be read. It may have been moved or changed.`;
        this.notices.add({ code: 'bad-file', message });
        return [];
      }),
    );
    await this.#add((await Promise.all(files)).flat());
  }

  async #add(files: File[]): Promise<void> {
    this.layout.show('chat');
    const outcomes = await this.files.add(files.map((file) => ({ file, path: file.name })));
    const names = [...outcomes.values()].flatMap((result) => (result.ok ? result.value.added : []));
    if (names.length > 0) this.notices.pass({ kind: 'added', names });
  }
}
