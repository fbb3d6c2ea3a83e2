import { Fault } from '../../contracts/failure.ts';
import { PUBLIC_HUB } from '../../contracts/models.ts';
import { MLC_LIBRARIES } from '../catalogue.ts';
import type { Hash, Source } from '../install/source.ts';
import { remoteFile } from './remote-file.ts';
import { fetchJson } from './request.ts';

interface TreeEntry {
  path: string;
  size: number;
  oid: string;
  lfs?: { oid: string };
}

/** A repository at one commit. */
export interface Listing {
  revision: string;
  file: (name: string) => Source;
}

const unlike = (host: string) =>
  new Fault('download-refused', `${host} does not answer as a model host does.`);

/** Asks the hub for the commit behind `wanted`, and for the sizes and hashes of its files. */
export async function listRepository(
  hub: string,
  repository: string,
  wanted: string,
  signal: AbortSignal,
): Promise<Listing> {
  const ask = (path: string) => fetchJson(`${hub}/api/models/${repository}/${path}`, signal);
  const { sha: revision } = ((await ask(`revision/${wanted}`)) ?? {}) as { sha?: unknown };
  const isCommit = typeof revision === 'string' && /^[0-9a-f]{40}$/.test(revision);
  const tree = isCommit && (await ask(`tree/${revision}`));
  if (!isCommit || !Array.isArray(tree)) throw unlike(hub);
  return {
    revision,
    file(name) {
      const entry = (tree as TreeEntry[]).find(({ path }) => path === name);
      if (!entry) throw new Fault('download-refused', `${repository} has no file ${name}.`);
      const { size, oid, lfs } = entry;
      const hash: Hash = lfs ? { kind: 'sha256', hex: lfs.oid } : { kind: 'git', hex: oid };
      const url = `${hub}/${repository}/resolve/${revision}/${name}`;
      return { name, hash, ...remoteFile(url, size, signal) };
    },
  };
}

/** One of WebLLM's compiled libraries, from GitHub. A mirror of the hub stands in for that too. */
export async function mlcLibrary(hub: string, name: string, signal: AbortSignal): Promise<Source> {
  const { repository, branch, folder } = MLC_LIBRARIES;
  const [api, raw] =
    hub === PUBLIC_HUB
      ? ['https://api.github.com', 'https://raw.githubusercontent.com']
      : [hub, hub];
  const list = await fetchJson(
    `${api}/repos/${repository}/contents/${folder}?ref=${branch}`,
    signal,
  );
  if (!Array.isArray(list)) throw unlike(api);
  const entry = (list as { name: string; size: number; sha: string }[]).find(
    (file) => file.name === name,
  );
  if (!entry) throw new Fault('download-refused', `${repository} has no file ${name}.`);
  const url = `${raw}/${repository}/${branch}/${folder}/${name}`;
  return { name, hash: { kind: 'git', hex: entry.sha }, ...remoteFile(url, entry.size, signal) };
}
