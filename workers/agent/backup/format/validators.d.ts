/** Compiled at build time, because the content security policy forbids `eval`. */
import type { ValidateFunction } from 'ajv';
import type { PrototypeExport } from './prototype-schema.ts';
import type { Backup, EncryptedBackup } from './schema.ts';

export declare const isBackup: ValidateFunction<Backup>;
export declare const isEncryptedBackup: ValidateFunction<EncryptedBackup>;
export declare const isPrototypeExport: ValidateFunction<PrototypeExport>;
