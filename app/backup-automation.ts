import type { AgentApi } from '../workers/contracts/agent-api.ts';
import type { BackupAutomation } from '../workers/contracts/automation.ts';
import { keyFrom } from '../workers/contracts/backup-key.ts';
import { attempt, unwrap } from '../workers/contracts/failure.ts';
import { saveBlob } from './components/save-file.ts';
import type { WorkerLink } from './threads/worker-link.ts';

export function backupAutomation(
  agent: WorkerLink<AgentApi>,
  picked: () => File,
): BackupAutomation {
  return {
    backUp: (form, passphrase) =>
      attempt(async () => {
        const key = passphrase === null ? null : await keyFrom(passphrase);
        const { blob, summary } = unwrap(await agent.call((api) => api.makeBackup(form, key)));
        saveBlob(blob, `backup.${form}`);
        return summary;
      }),
    restorePicked: ({ mode: wanted, passphrase, isDryRun }) =>
      attempt(async () => {
        const opened = unwrap(await agent.call((api) => api.openBackup(picked(), passphrase)));
        const mode = opened.summary.form === 'prototype' ? 'merge' : wanted;
        const action = isDryRun ? 'previewRestore' : 'restore';
        const changes = unwrap(await agent.call((api) => api[action](opened.ticket, mode)));
        return { backup: opened.summary, mode, changes };
      }),
    rollBack: (isDryRun) =>
      agent.call((api) => (isDryRun ? api.previewRollback() : api.rollBack())),
  };
}
