/** HTML as text, made without a DOM. Only what `html` or `verbatim` gives is left unescaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** An attribute's value must stand in quotes. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
  const unindented = strings.map((string) => string.replace(/\n\s+/g, '\n'));
  return new Markup(unindented.map((string, at) => string + textOf(values[at])).join(''));
}

/** For text of our own only. */
export const verbatim = (text: string) => new Markup(text);
