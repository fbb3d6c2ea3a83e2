import { mkdir, writeFile } from 'node:fs/promises';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { PROTOTYPE_SCHEMA } from '../workers/agent/backup/format/prototype-schema.ts';
import { BACKUP_SCHEMA, ENCRYPTED_SCHEMA } from '../workers/agent/backup/format/schema.ts';
import { TOOLS } from '../workers/agent/tools/tools.ts';

async function compileToolValidators(): Promise<void> {
  const ajv = new Ajv({ allErrors: true, code: { source: true, esm: true } });
  for (const tool of TOOLS) ajv.addSchema(tool.schema, tool.name);
  const exports = TOOLS.map((tool, index) => [`tool${index}`, tool.name] as const);
  const byName = exports.map(([id, name]) => `${JSON.stringify(name)}: ${id}`).join(', ');
  const code = standalone(ajv, Object.fromEntries(exports));
  await writeFile(
    '.generated/validators.js',
    `${code}\nexport const validators = { ${byName} };\n`,
  );
}

/** A module of their own, which loads only for a backup or a restore. */
async function compileBackupValidators(): Promise<void> {
  const ajv = new Ajv({ inlineRefs: false, code: { source: true, esm: true } });
  const schemas = {
    isBackup: BACKUP_SCHEMA,
    isEncryptedBackup: ENCRYPTED_SCHEMA,
    isPrototypeExport: PROTOTYPE_SCHEMA,
  };
  for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(schema, name);
  const exports = Object.fromEntries(Object.keys(schemas).map((name) => [name, name]));
  await writeFile('.generated/backup-validators.js', standalone(ajv, exports));
}

/** Compiles each schema to a plain function, since the app's policy forbids `eval`. */
export async function compileValidators(): Promise<void> {
  await mkdir('.generated', { recursive: true });
  await compileToolValidators();
  await compileBackupValidators();
}
