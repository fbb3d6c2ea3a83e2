/** HTML in which every inserted text is escaped, unless it is `Markup` itself. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Insert = Markup | string | number | false | null | undefined | Insert[];

function textOf(insert: Insert): string {
  if (insert instanceof Markup) return insert.text;
  if (Array.isArray(insert)) return insert.map(textOf).join('');
  if (insert === false || insert === null || insert === undefined) return '';
  return String(insert).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export const markup = (parts: readonly string[], ...inserts: Insert[]) =>
  new Markup(parts.map((part, at) => part + textOf(inserts[at])).join(''));
