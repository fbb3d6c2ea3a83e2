/** Uses a dashboard as a person would, whatever it is built from. */
import type { Rig } from '../scenario.ts';

export interface Seen {
  /** Of the page, without its table and charts. */
  text: string;
  /** The text of each row that shows, at first and once filtered. */
  rows: string[];
  filtered: string[];
  /** The labels of each chart. Null for a canvas, whose labels cannot be read. */
  charts: (string | null)[];
  exported: string;
  /** What it loads from outside its own file. */
  outside: string[];
}

const SCRIPT = String.raw`
const all = (selector) => [...document.querySelectorAll(selector)];
const shown = (selector) => all(selector).filter((it) => it.getClientRects().length > 0);
const rows = () => shown('tr, li, [role=row]').map((it) => it.innerText);
const until = async (isSo) => {
  for (const wait of [50, 350]) if (!isSo()) await new Promise((done) => setTimeout(done, wait));
  return isSo();
};
const textsIn = (root, skipped) => {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest(skipped) && parentElement.getClientRects().length) texts.push(data);
  }
  return texts.join('\n');
};
const labelsIn = (chart) => textsIn(chart, 'script, style, select');

await until(() => rows().length > 1);
const seen = { rows: rows(), text: textsIn(document.body, 'script, style, select, tbody, svg') };

const hasArea = (it) => {
  const { width, height } = it.getBoundingClientRect();
  return width > 0 && height > 0;
};
const isDrawn = (svg) => [...svg.querySelectorAll('rect, path, circle, polyline')].filter(hasArea).length > 1;
const isPainted = (canvas) => {
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data;
  return !!pixels && new Set(new Uint32Array(pixels.buffer)).size > 1;
};
const bars = shown('div, span').filter(
  (it) => (it.style.width || it.style.height) && hasArea(it) && !it.querySelector('svg, canvas, table') &&
    getComputedStyle(it).backgroundColor !== 'rgba(0, 0, 0, 0)',
);
const chartAround = (it) =>
  !it || bars.filter((bar) => it.contains(bar)).length > 1 ? it : chartAround(it.parentElement);
seen.charts = [
  ...shown('svg').filter(isDrawn).map(labelsIn),
  ...shown('canvas').filter(hasArea).filter(isPainted).map(() => null),
  ...[...new Set(bars.map(chartAround))].filter(Boolean).map(labelsIn),
];

const styles = [...all('style').map((it) => it.textContent), ...all('[style]').map((it) => it.style.cssText)];
const code = all('script').map((it) => it.textContent).join('\n');
seen.outside = [
  ...all('[src], link[href], image[href], object[data]').map(
    (it) => it.getAttribute('src') ?? it.getAttribute('href') ?? it.getAttribute('data'),
  ),
  ...[...styles.join('\n').matchAll(/(?:url\(\s*|@import\s+(?!url))["']?([^"')\s]+)/g)].map((it) => it[1]),
  ...[...code.matchAll(/\b(?:fetch\s*\(|import\s*\(|from)\s*["'\x60]((?:https?:)?\/\/[^"'\x60]+)/g)].map((it) => it[1]),
].filter((address) => address && !/^(data:|blob:|#)/.test(address));

const blobs = [];
const links = [];
const { createObjectURL } = URL;
URL.createObjectURL = (blob) => (blobs.push(blob), createObjectURL(blob));
const follow = (link) => void links.push(link.href);
HTMLAnchorElement.prototype.click = function () { follow(this); };
HTMLAnchorElement.prototype.dispatchEvent = function () { follow(this); };
addEventListener('click', (event) => {
  const link = event.target.closest('a[href]');
  if (link) follow(link), event.preventDefault();
});
const nameOf = (it) => (it.innerText || it.value || '').trim();
const press = (it) => HTMLElement.prototype.click.call(it);
const exporter = shown('button, a, input[type=button], input[type=submit]').find((it) =>
  /export|csv|download|herunterlad/i.test(nameOf(it)),
);
const saved = () => links.findLast((link) => /^(data|blob):/.test(link));
if (exporter) press(exporter), await until(saved);
const link = saved() ?? '';
const [, form = '', data = ''] = /^data:([^,]*),([^]*)/.exec(link) ?? [];
seen.exported = link.startsWith('blob:')
  ? await (blobs.at(-1) ?? (await fetch(link))).text()
  : form.endsWith('base64')
    ? new TextDecoder().decode(Uint8Array.from(atob(data), (it) => it.charCodeAt(0)))
    : decodeURIComponent(data);

const enter = (control, value) => {
  control.value = value;
  for (const type of ['input', 'change', 'keyup']) control.dispatchEvent(new Event(type, { bubbles: true }));
};
const option = all('option').find((it) => it.text.trim() === wanted);
const choice = shown('button, label, a').find((it) => nameOf(it) === wanted);
const [field] = shown('input:not([type]), input[type=text], input[type=search]');
if (option?.closest('select')) enter(option.closest('select'), option.value);
else if (choice) press(choice);
else if (field) enter(field, wanted);
const isNarrowed = () => rows().length < seen.rows.length;
const applier = shown('button').find((it) => /filter|apply|anwenden/i.test(nameOf(it)));
if (!(await until(isNarrowed)) && applier) press(applier), await until(isNarrowed);
return { ...seen, filtered: rows() };
`;

const isTexts = (it: unknown) => Array.isArray(it) && it.every((text) => typeof text === 'string');

/** The page can tamper with what the script gives. */
function isSeen(it: unknown): it is Seen {
  const { text, exported, rows, filtered, outside, charts } = Object(it) as Record<string, unknown>;
  const labels = Array.isArray(charts) && charts.filter((chart) => chart !== null);
  return [[text, exported], rows, filtered, outside, labels].every(isTexts);
}

/** Reads the page, exports it, and then filters it for `wanted`. Null if it does not open. */
export async function lookAt(rig: Rig, html: string, wanted: string): Promise<Seen | null> {
  const seen = await rig.probe(html, `const wanted = ${JSON.stringify(wanted)};${SCRIPT}`);
  return isSeen(seen) ? seen : null;
}
