import type { Language } from '../../workers/contracts/answer.ts';

export function formatCount(count: number, language: Language, estimated = false): string {
  return `${estimated ? '≈ ' : ''}${count.toLocaleString(language)}`;
}

/** Gives a function that puts a number before its noun. Without `many`, the plural ends in "s". */
export const counter =
  (language: Language) =>
  (count: number, one: string, many = `${one}s`) =>
    `${formatCount(count, language)} ${count === 1 ? one : many}`;

const MOST_NAMES = 3;

/** A long list is cut, and says by how many. */
export function formatNames(names: string[]): string {
  const rest = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(', ') + (rest > 0 ? ` (+${rest})` : '');
}

export function formatDay(time: string, language: Language): string {
  return new Date(time).toLocaleDateString(language, { dateStyle: 'medium' });
}

export function formatMoment(time: string, language: Language): string {
  return new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Making a format takes far longer than using it, and the Audit shows hundreds of times. */
const CLOCK = new Intl.DateTimeFormat('en', { timeStyle: 'medium', hourCycle: 'h23' });

export const formatClock = (time: string) => CLOCK.format(new Date(time));

export function formatDuration(ms: number, language: Language): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return `${(ms / 1000).toLocaleString(language, { maximumFractionDigits: 1 })} s`;
}

export function formatBytes(bytes: number, language: Language): string {
  const [unit, size] =
    bytes >= 1e9
      ? ['GB', bytes / 1e9]
      : bytes > 0 && bytes < 1e6
        ? ['kB', Math.ceil(bytes / 1e3)]
        : ['MB', bytes / 1e6];
  const maximumFractionDigits = size < 10 ? 1 : 0;
  return `${size.toLocaleString(language, { maximumFractionDigits })}\u00a0${unit}`;
}

/** Rounded up, and no finer than an estimate deserves. */
export function formatWait(seconds: number, language: Language): string {
  const [unit, size] =
    seconds < 60 ? ['second', 1] : seconds < 5400 ? ['minute', 60] : ['hour', 3600];
  return Math.ceil(seconds / size).toLocaleString(language, { style: 'unit', unit });
}

export function formatShare(done: number, total: number): string {
  return `${Math.floor((done / (total || 1)) * 100)}\u00a0%`;
}

export function formatRate(rate: number, language: Language): string {
  return rate.toLocaleString(language, { maximumSignificantDigits: 2 });
}

/** Facts in a line, without those that are missing. */
export const dotted = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ');
