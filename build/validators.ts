import { mkdir, writeFile } from 'node:fs/promises';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { TOOLS } from '../workers/agent/tools/tools.ts';

/** Compiles each tool's schema to a plain function, since the app's policy forbids `eval`. */
export async function compileValidators(): Promise<void> {
  const ajv = new Ajv({ allErrors: true, code: { source: true, esm: true } });
  for (const tool of TOOLS) ajv.addSchema(tool.schema, tool.name);
  const exports = TOOLS.map((tool, index) => [`tool${index}`, tool.name] as const);
  const byName = exports.map(([id, name]) => `${JSON.stringify(name)}: ${id}`).join(', ');
  const code = standalone(ajv, Object.fromEntries(exports));
  await mkdir('.generated', { recursive: true });
  await writeFile(
    '.generated/validators.js',
    `${code}\nexport const validators = { ${byName} };\n`,
  );
}
