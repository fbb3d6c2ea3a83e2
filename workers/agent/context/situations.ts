import { listsIn } from '../amounts/lists.ts';
import type { TableFile } from '../workspace/readers/reader.ts';
import { SearchIndex } from '../workspace/search-index.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import { amendmentIn, amendmentOf } from './amendment.ts';
import { lastResult, NAMES_LAST_RESULT } from './last-result.ts';
import { survey, type Request, type Situation } from './situation.ts';

/** What the model has said so far that changes which files are in sight. */
interface Scope {
  followsUp: boolean | null;
  /** The files that are to be made. An older one of that name is no source. */
  targets: string[];
  /** The files that are only spoken of. */
  mentioned: string[];
}

function about(last: TableFile, request: Request, snapshot: Snapshot): Situation {
  const text = request.text.replace(NAMES_LAST_RESULT, ' ').trim() || request.text;
  const only = { ...snapshot, files: [last], index: new SearchIndex() };
  const lists = request.lists ?? listsIn(snapshot.files);
  return { ...survey({ ...request, text, lists }, only), hinted: [last.name], lastResult: last };
}

function within(
  request: Request,
  snapshot: Snapshot,
  { followsUp, targets }: Omit<Scope, 'mentioned'>,
): Situation {
  if (request.handle) return about(request.handle, request, snapshot);
  const files = snapshot.files.filter(({ file }) => !targets.includes(file));
  const seen = survey(request, { ...snapshot, files });
  const fresh = {
    ...seen,
    amendment: request.amends
      ? amendmentOf(seen, request.amends)
      : amendmentIn(seen, request.earlier),
  };
  if (fresh.named.length > 0 || followsUp === false) return fresh;
  const last = lastResult(request.earlier, snapshot.files, request.language);
  if (!last) return fresh;
  if (!followsUp && !NAMES_LAST_RESULT.test(request.text)) return { ...fresh, mayFollowUp: true };
  return about(last, request, snapshot);
}

/** A survey reads every cell, so it is done again only when the scope has changed. */
export function situationsOf(request: Request, snapshot: Snapshot): (scope: Scope) => Situation {
  let known: { key: string; situation: Situation } | undefined;
  return ({ followsUp, targets, mentioned }) => {
    const hidden = targets.filter((file) => snapshot.own.has(file));
    const key = JSON.stringify([followsUp === true, hidden]);
    if (known?.key !== key)
      known = { key, situation: within(request, snapshot, { followsUp, targets: hidden }) };
    const { situation } = known;
    const isMeant = (file: string) => !mentioned.includes(file);
    return {
      ...situation,
      mayFollowUp: situation.mayFollowUp && followsUp !== false,
      absent: situation.absent.filter(isMeant),
      remade: situation.remade.filter(isMeant),
    };
  };
}
