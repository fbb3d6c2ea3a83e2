import { Fault } from '../../contracts/failure.ts';
import { jsonOf, resumed, type RemoteFile } from './remote-file.ts';

interface TreeEntry {
  path: string;
  size: number;
  oid: string;
  lfs?: { oid: string };
}

/** A repository at one commit. */
export interface Listing {
  revision: string;
  file(name: string): RemoteFile;
}

/** Asks the hub for the current commit, and for the sizes and hashes of its files. */
export async function listRepository(
  hub: string,
  repository: string,
  signal: AbortSignal,
): Promise<Listing> {
  const ask = (path: string) => {
    const url = `${hub}/api/models/${repository}/${path}`;
    return jsonOf(url, resumed(url, signal));
  };
  const { sha: revision } = ((await ask('revision/main')) ?? {}) as { sha?: unknown };
  const isCommit = typeof revision === 'string' && /^[0-9a-f]{40}$/.test(revision);
  const tree = isCommit && (await ask(`tree/${revision}`));
  if (!isCommit || !Array.isArray(tree)) {
    throw new Fault('download-corrupt', `${hub} does not answer as a model hub does.`);
  }
  return {
    revision,
    file(name) {
      const entry = (tree as TreeEntry[]).find(({ path }) => path === name);
      if (!entry) throw new Fault('download-failed', `${repository} has no file ${name}.`);
      return {
        name,
        url: `${hub}/${repository}/resolve/${revision}/${name}`,
        size: entry.size,
        hash: entry.lfs ? { kind: 'sha256', hex: entry.lfs.oid } : { kind: 'git', hex: entry.oid },
      };
    },
  };
}
