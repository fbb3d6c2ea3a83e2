import { downloadZip } from 'client-zip';
import readWorkbook from 'read-excel-file/universal';
import { Fault } from '../../../contracts/failure.ts';
import { textOfDate } from '../../tables/dates.ts';
import { tableOf } from '../../tables/grid.ts';
import type { Wording } from '../../text/language.ts';
import { officeXml } from './archive.ts';
import { damaged, type Part, type Read } from './reader.ts';

const FORMULA_WITHOUT_RESULT = /<\/f>(<v\s*\/>|<v><\/v>)?<\/c>/;
const EMPTY_TEXT_RESULT = /<c (?=[^<>]*t="str")(?:(?!<c ).)*?<\/c>/g;

const UNCOMPUTED: Wording = {
  en: () =>
    'Some formulas have no stored result, and count as empty. Open and save the workbook to compute them.',
  de: () =>
    'Manche Formeln haben kein gespeichertes Ergebnis und gelten als leer. Öffne und speichere die Mappe, um sie zu berechnen.',
};

function lacksResults(bytes: Uint8Array): boolean {
  const xml = new TextDecoder().decode(bytes);
  return (
    FORMULA_WITHOUT_RESULT.test(xml) &&
    FORMULA_WITHOUT_RESULT.test(xml.replace(EMPTY_TEXT_RESULT, ''))
  );
}

export async function sheetsOf(name: string, files: Map<string, Uint8Array>) {
  // To inflate a large sheet the library would start a worker, which this thread may not.
  const stored = downloadZip([...files].map(([path, input]) => ({ name: path, input })));
  return readWorkbook(await stored.arrayBuffer()).catch((thrown: unknown) => {
    throw damaged(name, 'XLSX', thrown);
  });
}

export const readXlsx: Read = async (name, bytes, corrections) => {
  const files = await officeXml(name, 'XLSX', bytes);
  const isUncomputed = [...files.values()].some(lacksResults);
  const sheets = await sheetsOf(name, files);
  const parts = sheets.flatMap(({ sheet, data }): Part[] => {
    const declared = new Set<string>();
    const cellOf = (value: unknown): string => {
      if (value instanceof Date) return textOfDate(value);
      if (typeof value === 'boolean') return String(value);
      if (typeof value !== 'number') return typeof value === 'string' ? value.normalize() : '';
      // A spreadsheet shows 15 digits. The rest is noise from binary arithmetic.
      const cell = String(Number(value.toPrecision(15)));
      declared.add(cell);
      return cell;
    };
    const grid = data.map((row) => row.map(cellOf));
    if (!grid.some((row) => row.some(Boolean))) return [];
    const table = tableOf(`${name} (${sheet})`, grid, {
      ...corrections[sheet],
      usualMark: '.',
      declared,
    });
    if (isUncomputed) table.warnings.push(UNCOMPUTED);
    return [{ kind: 'table', part: sheet, table }];
  });
  if (parts.length === 0) throw new Fault('bad-file', `${name} is empty.`);
  return parts;
};
