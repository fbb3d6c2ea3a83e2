/** Cuts a text into pieces that a model can take at once. The cuts need no model, so a replay has the same. */
import { byteLength } from '../../contracts/bytes.ts';

/** On the high side for every tokenizer in the catalogue. KERN counts each prompt exactly. */
export function tokensIn(text: string): number {
  const plain = text.replace(/[^a-z ]/gi, '').length;
  return plain / 3 + byteLength(text) - plain;
}

/** After a paragraph, a sentence, a line, a word, and at last anywhere. */
const CUTS = [/(?=\S)(?<=\n\s*\n)/, /(?<=\p{Ll}{3}[.!?]\s)/u, /(?<=\n)/, /(?<=\s)/, /(?:)/u];

function unitsOf(text: string, most: number, [cut, ...finer]: RegExp[]): string[] {
  if (!cut || tokensIn(text) <= most) return [text];
  return text.split(cut).flatMap((part) => unitsOf(part, most, finer));
}

/** Joined, they are the text again. */
export function piecesOf(text: string, most: number): string[] {
  const pieces: string[] = [];
  let left = -1;
  for (const unit of unitsOf(text, most, CUTS)) {
    const tokens = tokensIn(unit);
    if (tokens > left && (unit.trim() !== '' || pieces.length === 0)) {
      pieces.push('');
      left = most;
    }
    pieces[pieces.length - 1] += unit;
    left -= tokens;
  }
  return pieces;
}
