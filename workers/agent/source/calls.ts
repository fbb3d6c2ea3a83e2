/** What a text says of functions in the notation of code: signatures, calls and examples. */

const STRING = String.raw`"[^"\n]*"|'[^'\n]*'`;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const CALL = new RegExp(
  String.raw`(?<![\p{L}\p{N}_.])(${NAME})\(((?:${STRING}|[^()\n"']|\([^()\n]*\))*)\)`,
  'gu',
);
const PARAMETERS = new RegExp(String.raw`^(?:${NAME}(?:, ?${NAME})*)?$`, 'u');
const CONSTANT = /\b(?:true|false|null|none)\b/gi;
const VALUE = String.raw`-?\d+(?:[.,]\d+)?|${STRING}|\[[^\n]*?\](?![,\]] ?[[\]])|\{[^{}\n]*\}|(?:true|false|null|none)\b`;
/** A value that follows a call within a few words, and ends its clause. */
const RESULT = new RegExp(
  String.raw`^\x60? ?(?:(?:=+>?|-+>|→) ?|(?:(?!(?:and|und|or|oder|with|mit|for|für|by|to|plus|minus|times|mal)\b)\p{L}+ ){0,4})\x60?(${VALUE})\x60?(?=$|[.,;)\n]| (?:and|und|ergeben|liefern|zurück\p{L}*|sein)\b)`,
  'iu',
);
/** As in "file(s)" or "Kund(in)". */
const WORD_ENDING = /^\p{Lu}|\(e?s\)$/u;

export interface Call {
  name: string;
  /** As it is written, with its brackets. */
  text: string;
  inside: string;
  index: number;
}

/** A call, and what it must give, both as code. */
export interface Example {
  call: string;
  result: string;
}

const callsIn = (text: string): Call[] =>
  [...text.matchAll(CALL)].map(({ 0: whole, 1: name = '', 2: inside = '', index }) => ({
    name,
    text: whole,
    inside,
    index,
  }));

const isLiteral = ({ inside }: Call) =>
  !/[\p{L}_]/u.test(
    inside
      .replace(new RegExp(STRING, 'g'), '')
      .replace(CONSTANT, '')
      .replace(/\w+ ?[:=]/g, ''),
  );

/** Each function that the text gives with the names of its parameters, once. */
export function signaturesIn(text: string): Call[] {
  const speaksOfCode = /fun[ck]tion|\.(?:js|py)\b|python|javascript/i.test(text);
  return callsIn(text)
    .filter((call) => PARAMETERS.test(call.inside) && (call.inside === '' || !isLiteral(call)))
    .filter((call) => speaksOfCode || !WORD_ENDING.test(call.text))
    .filter(({ name }, at, all) => all.findIndex((it) => it.name === name) === at);
}

export const parametersOf = ({ inside }: Call) => inside.split(/, ?/).filter(Boolean);

/** The calls whose arguments are plain values, also those within another call. */
export function literalCallsIn(text: string, names: string[]): Call[] {
  return callsIn(text).flatMap((call) =>
    names.includes(call.name) && isLiteral(call) ? call : literalCallsIn(call.inside, names),
  );
}

export function examplesIn(request: string): Example[] {
  const text = request.replace(/[„“”]/g, '"');
  return callsIn(text).flatMap((call) => {
    const result = RESULT.exec(text.slice(call.index + call.text.length))?.[1];
    if (result === undefined || call.inside === '' || !isLiteral(call)) return [];
    return { call: call.text, result: result.replace(/^(-?\d+),(\d+)$/, '$1.$2') };
  });
}
