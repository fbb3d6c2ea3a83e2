/** A spreadsheet would run a cell that starts like a formula. A signed number is none. */
export function withoutFormulas(text: string): string {
  return text.replace(
    /((?:^|[,;\t])"?)([=@]|[-+](?![\d.,]*(?:e[-+]\d+)?(?:[,;\t"]|$)))/gm,
    "$1'$2",
  );
}
