import { PAGE_BREAK, type Inspection } from '../../workers/contracts/files.ts';
import { withProfile } from '../driver.ts';
import { EXIT } from '../exit.ts';
import { printable, printTable } from '../output.ts';
import { say } from '../progress.ts';
import { checkInputFiles } from '../task-files.ts';

const JSON_ROWS = 1000;
const SHOWN_ROWS = 20;

function print(part: Inspection): void {
  if (part.kind === 'document') return console.log(printable(part.text.replaceAll(PAGE_BREAK, '')));
  const { name, columns, rowCount, rows } = part;
  console.log(printable(`${name}: ${rowCount} rows, ${columns.length} columns`));
  printTable([
    columns.map((column) => column.name),
    columns.map(({ type, unit }) => `(${unit ? `${type}, ${unit}` : type})`),
    ...rows.map((row) => row.map((value) => String(value ?? ''))),
  ]);
  if (rowCount > rows.length) console.log(`… and ${rowCount - rows.length} more rows`);
}

/** The file is read by the app's own readers, and stored nowhere. */
export async function inspect(path: string, { json }: { json?: boolean }): Promise<number> {
  await checkInputFiles([path]);
  const limits = { language: 'en', rows: json ? JSON_ROWS : SHOWN_ROWS } as const;
  const parts = await withProfile(undefined, async (app) => {
    await app.pick(path);
    return app.call('inspectPicked', limits);
  });
  if (json) console.log(JSON.stringify({ ...parts[0], ...(parts.length > 1 && { parts }) }));
  for (const part of json ? [] : parts) {
    print(part);
    part.warnings.forEach(say);
  }
  return EXIT.done;
}
