/** Opens a page before it is kept. A `Fault` says, in words for the model, what is wrong with it. */
import { Fault } from '../../contracts/failure.ts';
import type { ProbePage } from '../sandbox-line.ts';
import { clip } from '../text/words.ts';

/** It comes before the page's own scripts. */
const WATCH = `<script>
self.trial = { errors: [], effects: 0 };
addEventListener('error', ({ message, target }) => {
  if (message || target.matches('script')) trial.errors.push(message ?? 'No script can be loaded: write it inline');
}, true);
addEventListener('unhandledrejection', ({ reason }) => trial.errors.push(String(reason)));
addEventListener('submit', (event) => (event.preventDefault(), trial.effects++));
for (const name of ['alert', 'confirm', 'prompt', 'print', 'open', 'setTimeout', 'setInterval', 'requestAnimationFrame']) {
  const own = /^(set|request)/.test(name) ? self[name] : () => null;
  self[name] = (...given) => (trial.effects++, own(...given));
}
HTMLAnchorElement.prototype.click = () => trial.effects++;
</script>`;

const SCRIPT = `
const all = (selector) => [...document.querySelectorAll(selector)];
const state = () => [document.documentElement.outerHTML, all('input, textarea').map((it) => it.value), trial.effects].join();
const missing = ids.filter((id) => !document.getElementById(id));
for (const field of all('input:is(:not([type]), [type=text], [type=number]), textarea')) field.value ||= '3';
const buttons = all('button, input[type=button], input[type=submit]').slice(0, 20);
let changes = 0;
for (const button of buttons) {
  const before = state();
  button.click();
  await Promise.resolve();
  if (state() !== before) changes++;
}
return { error: trial.errors[0] ?? '', missing, buttons: buttons.length, changes };
`;

export interface PageDemands {
  /** The ids that the request gives its elements. */
  ids: string[];
  /** Whether the request says what a click is to do. */
  reacts: boolean;
}

const ID = String.raw`["„“'\x60#]([A-Za-z][\w-]*)["“”'\x60]?`;
const IDS = new RegExp(String.raw`\bids?[ =:]+${ID}(?:(?:, |,? (?:and|und) )${ID})*`, 'gi');

export function demandsOn(request: string): PageDemands {
  const lists = request.match(IDS) ?? [];
  const ids = lists.flatMap((list) => [...list.matchAll(new RegExp(ID, 'g'))]);
  return {
    ids: [...new Set(ids.map(([, id = '']) => id))],
    reacts: /[ck]lick|press|drück/i.test(request),
  };
}

/** Gives the number of buttons that were pressed. */
export async function tryPage(html: string, { ids, reacts }: PageDemands, probe: ProbePage) {
  const seen = await probe(WATCH + html, `const ids = ${JSON.stringify(ids)};${SCRIPT}`);
  const fault = (message: string) => new Fault('check-failed', message);
  if (!seen) throw fault('The page did not finish loading.');
  // The page can tamper with all of these.
  const { error, missing, buttons, changes } = seen as Record<string, unknown>;
  const lacking = ids.find((id) => Array.isArray(missing) && missing.includes(id));
  if (lacking) throw fault(`The page needs an element with the id "${lacking}".`);
  if (typeof error === 'string' && error)
    throw fault(`The page's script failed: ${clip(error, 200)}.`);
  if (reacts && buttons !== 0 && changes === 0) throw fault('A click on a button changes nothing.');
  return Number(buttons) || 0;
}
