/** A real folder that the workspace follows. Loupe reads it freely, and writes only on approval. */
import { createStore, del, get, set } from 'idb-keyval';
import { attempt, Fault, unwrap } from '../../workers/contracts/failure.ts';
import { baseName, MAX_FILES, numbered } from '../../workers/contracts/files.ts';
import type { PickedFile } from '../../workers/contracts/library.ts';
import type { Files } from './files.ts';
import type { Notices } from './notices.ts';
import { Observable } from './observable.ts';

const NAME = 'loupe/folder';
const KEY = 'link';

type Ask = (wanted: { mode: 'read' | 'readwrite' }) => Promise<PermissionState>;
type Folder = FileSystemDirectoryHandle & { queryPermission: Ask; requestPermission: Ask };

/** Stored data: a field may be added, and never changes its meaning. */
interface Link {
  folder: Folder;
  /** By path: the size and time that a file last had, and the workspace's files that it gave. */
  seen: Record<string, { stamp: string; names: string[] }>;
}

const picker = () =>
  (window as { showDirectoryPicker?: () => Promise<Folder> }).showDirectoryPicker;

const stampOf = ({ size, lastModified }: File) => `${size} ${lastModified}`;

async function filesIn(folder: FileSystemDirectoryHandle, path: string, found: PickedFile[] = []) {
  for await (const [name, handle] of folder) {
    // Hidden files, and the lock files of office programs.
    if (/^(\.|~\$|node_modules$)/.test(name)) continue;
    const below = `${path}/${name}`;
    if (handle instanceof FileSystemDirectoryHandle) await filesIn(handle, below, found);
    else found.push({ path: below, file: await (handle as FileSystemFileHandle).getFile() });
    if (found.length > MAX_FILES)
      throw new Fault('bad-input', `A linked folder may hold ${MAX_FILES} files.`);
  }
  return found;
}

export class LinkedFolder extends Observable {
  readonly isPossible = !!picker();
  /** A browser may forget its permission between visits, and only a click can ask for it again. */
  state: { name: string; isAllowed: boolean } | null = null;
  /** The name that the last saved file got there. */
  saved: { file: string; as: string } | null = null;
  readonly #store = createStore(NAME, KEY);

  constructor(
    private readonly files: Files,
    private readonly notices: Notices,
  ) {
    super();
  }

  async link(): Promise<void> {
    const folder = await picker()?.().catch(() => null);
    if (folder) await this.#withLink((link) => this.#follow(link), { folder, seen: {} });
  }

  /** The copies stay in the workspace. */
  unlink(): Promise<void> {
    return this.#withLink(() => del(KEY, this.#store));
  }

  /** Takes in what is new or changed there, and drops what is gone. */
  async refresh(): Promise<void> {
    if (this.isPossible) await this.#withLink((link) => this.#follow(link));
  }

  allow(): Promise<void> {
    return this.#withLink(async (link) => {
      await link.folder.requestPermission({ mode: 'read' });
      await this.#follow(link);
    });
  }

  /** It replaces nothing there: a name that is taken gets a number. */
  save(file: string, approve: (name: string, folder: string) => boolean): Promise<void> {
    return this.#withLink(async ({ folder }) => {
      if ((await folder.requestPermission({ mode: 'readwrite' })) !== 'granted') return;
      const taken = new Set<string>();
      for await (const name of folder.keys()) taken.add(name.toLowerCase());
      let name = baseName(file);
      for (let copy = 2; taken.has(name.toLowerCase()); copy++)
        name = numbered(baseName(file), copy);
      if (!approve(name, folder.name)) return;
      const bytes = unwrap(await this.files.bytesOf(file));
      const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await stream.write(bytes.slice());
      await stream.close();
      this.saved = { file, as: `${folder.name}/${name}` };
    });
  }

  async #follow({ folder, seen: before }: Link): Promise<void> {
    if ((await folder.queryPermission({ mode: 'read' })) !== 'granted') return;
    const present = await filesIn(folder, folder.name).catch((thrown: unknown) => {
      if (thrown instanceof Fault) throw thrown;
      throw new Fault(
        'missing-file',
        `The linked folder ${folder.name} cannot be read. Its copies stay.`,
      );
    });
    const changed = present.filter(({ path, file }) => before[path]?.stamp !== stampOf(file));
    const outcomes = await this.files.add(changed);
    const seen: Link['seen'] = {};
    for (const { path, file } of present) {
      const outcome = outcomes.get(path);
      // A file that failed for a passing reason is tried again.
      const isSettled = !outcome || outcome.ok || outcome.error.code === 'bad-file';
      const names = outcome?.ok ? outcome.value.added : (before[path]?.names ?? []);
      seen[path] = { stamp: isSettled ? stampOf(file) : '', names };
    }
    const kept = new Set(Object.values(seen).flatMap(({ names }) => names));
    for (const name of Object.values(before).flatMap(({ names }) => names))
      if (!kept.has(name)) await this.files.remove(name);
    await set(KEY, { folder, seen } satisfies Link, this.#store);
  }

  /** One at a time, across tabs. */
  async #withLink(work: (link: Link) => Promise<unknown>, fresh?: Link): Promise<void> {
    const stored = () => get<Link>(KEY, this.#store);
    const result = await attempt(() =>
      navigator.locks.request(NAME, async () => {
        const link = fresh ?? (await stored());
        if (link) await work(link);
      }),
    );
    this.notices.report(result);
    const { folder } = (await stored().catch(() => undefined)) ?? {};
    const isAllowed = (await folder?.queryPermission({ mode: 'read' })) === 'granted';
    this.state = folder ? { name: folder.name, isAllowed } : null;
    this.changed();
  }
}
