import { payloadsOf } from '../workers/contracts/events.ts';
import type { Report } from '../workers/contracts/report.ts';
import { LONGEST_QUOTE } from './checks/facts.ts';
import type { Expectation } from './scenarios/scenario.ts';

export function folded(value: string | number): string {
  const text = String(value).normalize('NFKD').toLowerCase();
  const items = text.replace(/\p{M}|["'‘’“”]/gu, '').split('|');
  return items
    .map((item) => item.replace(/\s+/g, ' ').trim())
    .map((item) => (item !== '' && Number.isFinite(Number(item)) ? String(Number(item)) : item))
    .sort()
    .join('|');
}

/** `artifacts` holds the text of the files that the task left, by name. */
export function passes(
  expect: Exclude<Expectation, { kind: 'call' | 'results' | 'reply' }>,
  report: Report,
  artifacts: Record<string, string>,
): boolean {
  if (expect.kind === 'failure') return report.error?.code === expect.code;
  const outcome = payloadsOf(report.events, 'task.ended')[0]?.outcome;
  if (outcome?.status !== 'done') return false;
  if (expect.kind === 'artifact') return artifacts[expect.file]?.includes(expect.text) ?? false;
  if (report.artifacts.length > 0) return false;
  const { answer, value } = report;
  switch (expect.kind) {
    case 'value':
      return value !== null && expect.accepted.map(folded).includes(folded(value));
    case 'contains':
      return expect.texts.every((text) => answer.includes(text));
    case 'quote':
      return (
        typeof value === 'string' && value.includes(expect.text) && answer.length <= LONGEST_QUOTE
      );
    case 'answer':
      return answer === expect.text;
    case 'small-talk':
      return !outcome.answer.grounded;
    case 'nothing-found':
      return outcome.answer.grounded && value === null && outcome.answer.body === null;
  }
}
