import type { BackupSummary, BackupWarning } from '../../contracts/backup.ts';
import { firstBrokenLink } from '../aams/event-log.ts';
import { groupedBy } from '../aams/groups.ts';
import { pacer } from '../aams/pacer.ts';
import type { Contents } from './format/schema.ts';
import { countsOf, type State } from './state.ts';

async function brokenChains({ events }: State): Promise<number> {
  const pace = pacer();
  let count = 0;
  for (const chain of groupedBy(events, ({ session }) => session).values()) {
    if ((await firstBrokenLink(chain)) !== null) count++;
    await pace();
  }
  return count;
}

/** Of `state`, which is as much of the `contents` as a restore can take. */
export async function summaryOf(
  state: State,
  contents: Pick<Contents, 'created' | 'files' | 'unreadable' | 'lost'>,
  kind: Pick<BackupSummary, 'form' | 'isEncrypted'>,
): Promise<BackupSummary> {
  const warnings: BackupWarning[] = [
    { kind: 'broken-chain', count: await brokenChains(state) },
    { kind: 'unreadable', count: contents.unreadable?.length ?? 0 },
    { kind: 'lost-bytes', count: contents.lost?.length ?? 0 },
    { kind: 'unpacked', count: state.files ? 0 : (contents.files?.length ?? 0) },
  ];
  return {
    ...kind,
    created: contents.created,
    counts: countsOf(state),
    warnings: warnings.filter(({ count }) => count > 0),
  };
}
