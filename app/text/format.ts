import type { Language } from '../../workers/contracts/answer.ts';

export function formatCount(count: number, language: Language, estimated = false): string {
  return `${estimated ? '≈ ' : ''}${count.toLocaleString(language)}`;
}

export function formatDuration(ms: number, language: Language): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return `${(ms / 1000).toLocaleString(language, { maximumFractionDigits: 1 })} s`;
}

export function formatMegabytes(bytes: number, language: Language): string {
  return `${formatCount(Math.round(bytes / 1e6), language)} MB`;
}
