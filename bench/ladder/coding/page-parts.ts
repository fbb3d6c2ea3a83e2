/** What a scenario asks of a page: it is opened and used, step by step. */
import type { Part, Words } from './parts.ts';
import { holdsNumber, sourceOf } from './running.ts';

/** A number among its text, its whole text, or the texts of its list items. */
type Content = number | string | string[];

/** Elements are given by CSS selectors. */
export type Step =
  { fill: string; with: string | number } | { click: string } | { see: string; is: Content };

const SCRIPT = `
const settle = () => new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = done;
  port2.postMessage(0);
});
const textOf = (it) => (it.matches('input, textarea') ? it.value : it.innerText).trim();
const seen = [];
for (const step of steps) {
  const element = document.querySelector(step.fill ?? step.click ?? step.see);
  if (step.click) element.click();
  else if (step.fill) {
    const option = [...(element.options ?? [])].find((it) => it.text.trim() === step.with);
    element.value = option?.value ?? step.with;
    for (const type of ['input', 'change', 'keyup']) element.dispatchEvent(new Event(type, { bubbles: true }));
  } else if (step.isList) seen.push([...element.querySelectorAll('li')].map(textOf));
  else seen.push(element.getClientRects().length > 0 ? textOf(element) : '');
  await settle();
}
return seen;
`;

function shows(found: unknown, right: Content): boolean {
  if (typeof right === 'number') return typeof found === 'string' && holdsNumber(found, right);
  return JSON.stringify(found) === JSON.stringify(right);
}

/** The page, freshly opened, shows what the steps expect. `html` is this part's share of a right page. */
export function behaves(file: string, what: Words, steps: Step[], html: string): Part {
  const expected = steps.flatMap((step) => ('see' in step ? [step.is] : []));
  const orders = steps.map((step) =>
    'see' in step ? { see: step.see, isList: Array.isArray(step.is) } : step,
  );
  return {
    what: { en: `${file} ${what.en}`, de: `${file} ${what.de}` },
    async isMet(delivery, rig) {
      const page = sourceOf(delivery, file);
      if (page === null) return false;
      const seen = await rig.probe(page, `const steps = ${JSON.stringify(orders)};${SCRIPT}`);
      return Array.isArray(seen) && expected.every((right, at) => shows(seen[at], right));
    },
    right: [{ file, text: html }],
  };
}
