/** A PDF holds pieces of text with their places. This makes lines and paragraphs of them. */
export interface Piece {
  str: string;
  width: number;
  /** Its last two numbers are the position, from the page's top left corner. */
  transform: number[];
}

interface Line {
  text: string;
  y: number;
  size: number;
  left: number;
  right: number;
}

/** In font sizes: a gap that is a space, one that parts two cells, and the widest line spacing. */
const SPACE = 0.15;
const CELL_GAP = 1.5;
const DOUBLE_SPACING = 2.6;
/** A line that drops by this much more than the page's lines do begins a paragraph. */
const PARAGRAPH_GAP = 1.2;
/** A line that fills less of the text's width ended because its paragraph did. */
const FULL_LINE = 0.7;

function linesOf(pieces: Piece[]): Line[] {
  const lines: Line[] = [];
  for (const { str, width, transform } of pieces) {
    if (str.trim() === '') continue;
    const [, , skew = 0, height = 0, left = 0, y = 0] = transform;
    const size = Math.hypot(skew, height) || 1;
    const line = lines.at(-1);
    if (!line || Math.abs(line.y - y) > Math.max(size, line.size) / 2) {
      // A bullet from a symbol font has no character of its own.
      lines.push({ text: str.replace(/^\p{Co}/u, '•'), y, size, left, right: left + width });
      continue;
    }
    const gap = Math.abs(left - line.right) / size;
    line.text += `${gap > CELL_GAP ? ' | ' : gap > SPACE ? ' ' : ''}${str}`;
    line.right = left + width;
  }
  return lines;
}

/** In the order in which the file draws them, which keeps columns of text apart. */
export function pageText(pieces: Piece[]): string {
  const lines = linesOf(pieces);
  const widthOf = ({ left, right }: Line) => right - left;
  const widest = (around: Line[]) => Math.max(...around.map(widthOf));
  const drops = lines.map(({ y, size }, at) => (y - (lines[at - 1]?.y ?? y)) / size);
  const spacings = drops.filter((drop) => drop > 1).sort((a, b) => a - b);
  const usualDrop = spacings[Math.floor(spacings.length / 4)] ?? 1;
  return lines.reduce((text, line, at) => {
    const above = lines[at - 1];
    if (!above) return line.text;
    const drop = drops[at] ?? 0;
    const goesOn =
      drop > 0 &&
      drop < Math.min(usualDrop * PARAGRAPH_GAP, DOUBLE_SPACING) &&
      Math.abs(line.size - above.size) < 1 &&
      widthOf(above) > FULL_LINE * widest(lines.slice(Math.max(at - 4, 0), at + 3)) &&
      !`${above.text}${line.text}`.includes(' | ');
    const isSplitWord =
      /\p{Ll}[-\u00ad]$/u.test(above.text) && /^(?!(und|oder|and|or)\b)\p{Ll}/u.test(line.text);
    if (isSplitWord) return text.slice(0, -1) + line.text;
    return `${text}${goesOn ? '\n' : '\n\n'}${line.text}`;
  }, '');
}
