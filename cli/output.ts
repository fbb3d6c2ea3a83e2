/** A file's control characters must not reach the terminal. */
export const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, ' ');

export function printTable(table: string[][]): void {
  const rows = table.map((row) => row.map((cell) => printable(cell).replace(/\s+/g, ' ')));
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    const cells = row.map((cell, column) => cell.padEnd(width(column)));
    console.log(cells.join('  ').trimEnd());
  }
}
