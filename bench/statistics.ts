import type { Judged, Result } from './runner.ts';

const Z = 1.96;

const rounded = (value: number) => Math.round(value * 10) / 10;

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** By least squares. */
export function slopeOf(points: { x: number; y: number }[]): number {
  const middle = points.reduce((sum, { x }) => sum + x, 0) / points.length;
  const rise = points.reduce((sum, { x, y }) => sum + (x - middle) * y, 0);
  return rise / points.reduce((sum, { x }) => sum + (x - middle) ** 2, 0);
}

/** Wilson's 95% interval, in percent. */
export function interval(right: number, count: number): [low: number, high: number] {
  const share = right / count;
  const middle = share + Z ** 2 / (2 * count);
  const reach = Z * Math.sqrt((share * (1 - share) + Z ** 2 / (4 * count)) / count);
  const percent = (end: number) => Math.abs(rounded((100 * end) / (1 + Z ** 2 / count)));
  return [percent(middle - reach), percent(middle + reach)];
}

export function scoreOf(items: Judged[]) {
  const right = items.filter(({ passed }) => passed).length;
  const declined = items.filter((item) => item.declined).length;
  return {
    score: rounded((100 * right) / items.length),
    interval: interval(right, items.length),
    right,
    wrong: items.length - right - declined,
    declined,
  };
}

export type Score = ReturnType<typeof scoreOf>;

/** Shares are in percent, and null where no item tells. */
export function conductOf(results: Result[]) {
  const shareOf = (verdicts: (boolean | null)[]) => {
    const told = verdicts.filter((verdict) => verdict !== null);
    return told.length > 0 ? rounded((100 * told.filter(Boolean).length) / told.length) : null;
  };
  const total = (of: (result: Result) => number) => results.reduce((sum, it) => sum + of(it), 0);
  return {
    validWithoutRetry: shareOf(results.map(({ retries }) => retries === 0)),
    rightTool: shareOf(results.map(({ rightTool }) => rightTool)),
    rightInput: shareOf(results.map(({ rightInput }) => rightInput)),
    retries: total(({ retries }) => retries),
    meanNewPromptTokens: rounded(
      total(({ usage }) => usage.promptTokens - usage.cachedTokens) / results.length,
    ),
    meanCompletionTokens: rounded(total(({ usage }) => usage.completionTokens) / results.length),
    medianSeconds: median(results.map(({ seconds }) => seconds)),
  };
}
