/** How much of an artifact is Loupe's own boilerplate. docs/ladder.md gives the method. */
import type { Content } from '../../workers/agent/workspace/readers/reader.ts';
import type { Workspace } from '../../workers/agent/workspace/workspace.ts';
import { extensionOf, PICTURE_TYPES } from '../../workers/contracts/files.ts';

/** So many characters in a row are not shared by chance. */
const RUN = 12;
const WORD = /\p{L}+|-?\d+(?:[.,:/-]\d+)*/gu;
/** Tags, styles and scripts, but not a script that is only data. */
const MARKUP = /<(style|script(?![^>]*json))\b[^]*?<\/(?:style|script)>|<[^>]*>/gi;

const tight = (text: string) => text.replace(/\s+/g, '');

function runsOf(text: string): string[] {
  return Array.from({ length: text.length - RUN + 1 }, (_, at) => text.slice(at, at + RUN));
}

/** From 0 to 1. `sources` are the model's replies, the request and the input files. */
export function templateShare(artifact: string, sources: string[], hasMarkup: boolean): number {
  const words = new Set(sources.flatMap((text) => text.toLowerCase().match(WORD) ?? []));
  const runs = new Set(sources.flatMap((text) => runsOf(tight(text))));
  // Both are as long as `whole`. In the second, what is accounted for word by word is a "0".
  const whole = tight(artifact);
  const shown = hasMarkup
    ? artifact.replace(MARKUP, (it) => '_'.repeat(tight(it).length))
    : artifact;
  const marks = tight(
    shown.replace(WORD, (word) =>
      /\d/.test(word) || words.has(word.toLowerCase()) ? '0'.repeat(word.length) : word,
    ),
  );
  let [own, coveredTo] = [0, 0];
  for (let at = 0; at < whole.length; at++) {
    if (runs.has(whole.slice(at, at + RUN))) coveredTo = at + RUN;
    if (at >= coveredTo && marks[at] !== '0') own++;
  }
  return whole.length === 0 ? 0 : Math.round((1000 * own) / whole.length) / 1000;
}

function textOf(content: Content): string {
  if (content.kind === 'document') return content.text;
  return content.table.columns.flatMap(({ name, cells }) => [name, ...cells]).join(' ');
}

/** Null for a picture or an archive, which has no characters of its own. */
export async function templateShareOf(file: string, workspace: Workspace, sources: string[]) {
  const extension = extensionOf(file);
  if (extension === 'zip' || (extension !== 'svg' && extension in PICTURE_TYPES)) return null;
  const text = /^(docx|xlsx|csv|tsv)$/.test(extension)
    ? (await workspace.contents(file)).map(textOf).join(' ')
    : new TextDecoder().decode(await workspace.bytes(file));
  return templateShare(text, sources, /^(html?|svg)$/.test(extension));
}
