export type BackupApi = object;
