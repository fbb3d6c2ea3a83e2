/** The report's page. It stands alone, so it repeats colours of public/theme.css; a test compares them. */
export const REPORT_STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f7f6f2, #131615);
  --card: light-dark(#ffffff, #1c201f);
  --line: light-dark(#e0ddd4, #2c3230);
  --line-strong: light-dark(#c5c1b6, #454d4a);
  --ink: light-dark(#1d2220, #e9edeb);
  --muted: light-dark(#5d6561, #9ca7a2);
  --accent: light-dark(#0d6b62, #5fd4c0);
  --on-accent: light-dark(#ffffff, #06231f);
  --model: light-dark(#6243c4, #b3a0ff);
  --bridge: light-dark(#935400, #f0b45a);
  --bad: light-dark(#b3261e, #ff9a90);
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif; }
h1, h2, h3, p, ul, figure { margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere; }
h1 { font-size: 28px; letter-spacing: -0.02em; }
h2 { font-size: 19px; letter-spacing: -0.01em; }
h3, caption { font-size: 15px; font-weight: 600; }
h3 { margin-bottom: 8px; }
caption { padding: 12px 16px 2px; text-align: left; }
main, section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
main { gap: 32px; max-width: 1040px; margin: 0 auto; padding: 36px clamp(14px, 3vw, 28px) 56px; }
main > .key { margin-top: -16px; }
h2 + .muted { margin-top: -8px; }
.muted { color: var(--muted); font-size: 14px; }
header .muted { max-width: 75ch; }
.card { border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.padded { padding: 12px 16px; }
.legend li { display: flex; align-items: baseline; gap: 8px; font-size: 14px; }
.legend li > span { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 10px; }
.legend .swatch { translate: 0 2px; }
.rules { padding-left: 18px; color: var(--muted); font-size: 14px; list-style: disc; }
summary { font-size: 14px; font-weight: 550; cursor: pointer; }
.run { margin-top: 6px; padding-top: 6px; border-top: 1px solid var(--line); }
.run summary { font-weight: 400; }
.run[open] summary { font-weight: 600; }
.run > div { display: grid; gap: 14px; padding: 10px 0; scroll-margin: 48px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
@media print {
  :root { color-scheme: light; print-color-adjust: exact; }
  body { background: none; }
  .card { break-inside: avoid; }
}
`;
