/** HTML in which every inserted text is escaped, unless it is `Markup` itself. */
export class Markup {
  constructor(readonly text: string) {}
}

type Insert = Markup | string | number | false | Insert[];

function textOf(insert: Insert): string {
  if (insert instanceof Markup) return insert.text;
  if (Array.isArray(insert)) return insert.map(textOf).join('');
  return insert === false
    ? ''
    : String(insert).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export const markup = (parts: TemplateStringsArray, ...inserts: Insert[]) =>
  new Markup(parts.map((part, at) => part + textOf(inserts[at] ?? false)).join(''));
