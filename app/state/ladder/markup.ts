/** HTML as text, made without a DOM. Only what `html` or `verbatim` gives is left unescaped. */
import { markup, Markup, type Insert } from '../../../workers/contracts/markup.ts';

/** An attribute's value must stand in quotes. */
export function html(parts: TemplateStringsArray, ...inserts: Insert[]): Markup {
  const unindented = parts.map((part) => part.replace(/\n\s+/g, '\n'));
  return markup(unindented, ...inserts);
}

/** For text of our own only. */
export const verbatim = (text: string) => new Markup(text);
