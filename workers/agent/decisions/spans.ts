/** The parts of a request that the user set off with quotation marks or backticks. */
export function quotedSpans(request: string): string[] {
  const quotes =
    /"([^"]+)"|„([^“”"]+)[“”"]|“([^”]+)”|»([^«]+)«|`([^`]+)`|(?<!\p{L})'([^']+)'(?!\p{L})/gu;
  return [...new Set([...request.matchAll(quotes)].map(([match]) => match.slice(1, -1)))];
}

/** The parts of a request that the user marked as code. */
export function codeSpans(request: string): string[] {
  return [...request.matchAll(/`[^`]+`/g)].map(([match]) => match.slice(1, -1));
}

/** Every run of up to `longest` words, without the sentence's own punctuation. */
export function wordSpans(text: string, longest: number): string[] {
  const words = text.split(/\s+/).filter(Boolean).slice(0, 80);
  const spans = words.flatMap((_, start) =>
    words
      .slice(start, start + longest)
      .map((__, extra) => words.slice(start, start + extra + 1).join(' ')),
  );
  return [...new Set(spans.map((span) => span.replace(/(?<=[^.\s])[.,:;!?]$/, '')))];
}
