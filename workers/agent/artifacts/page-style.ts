/** The look of every page that Loupe writes. It follows the reader's light or dark setting. */
export const PAGE_STYLE = `
:root { color-scheme: light dark; --page: #f7f6f2; --card: #fff; --line: #e0ddd4; --ink: #1d2220; --muted: #5d6561; --accent: #0d6b62 }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #131615; --card: #1c201f; --line: #2c3230; --ink: #e9edeb; --muted: #9ca7a2; --accent: #5fd4c0 }
}
* { box-sizing: border-box }
body { max-width: 1160px; margin: 0 auto; padding: 28px clamp(14px, 3vw, 32px) 40px; background: var(--page); color: var(--ink);
  font: 15px/1.5 Inter, system-ui, 'Segoe UI', Roboto, sans-serif; overflow-wrap: break-word }
body.prose { max-width: 740px; font-size: 16px; line-height: 1.6 }
.prose p, .prose li { white-space: pre-wrap }
h1 { margin: 0 0 18px; font-size: 26px; line-height: 1.2; letter-spacing: -0.015em }
section > h2 { margin: 32px 0 12px; font-size: 20px; line-height: 1.25 }
section > footer { margin-top: 8px }
figure { margin: 0 0 14px; break-inside: avoid }
figure svg { display: block; width: 100%; height: auto; border: 1px solid var(--line); border-radius: 12px }
.card h2 { margin: 0; font-size: 15px; font-weight: 600 }
.card { min-width: 0; padding: 14px 16px; border: 1px solid var(--line); border-radius: 12px; background: var(--card); break-inside: avoid }
.tiles, .charts { display: grid; gap: 14px; margin-bottom: 14px }
.tiles { grid-template-columns: repeat(auto-fit, minmax(min(150px, 100%), 1fr)) }
.charts { grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)) }
.charts > :last-child:nth-child(3) { grid-column: 1 / -1 }
.tiles b { display: block; font-size: clamp(19px, 2.4vw, 25px); font-weight: 600; font-variant-numeric: tabular-nums }
.charts svg { display: block; width: 100%; height: auto }
small, footer, label { color: var(--muted); font-size: 13px }
footer { margin-top: 18px }
footer p { margin: 2px 0 }
#filters { display: flex; flex-wrap: wrap; align-items: end; gap: 10px; margin-bottom: 16px }
#filters[hidden] { display: none }
label { display: grid; flex: 1 1 140px; gap: 3px; min-width: 0; max-width: 240px }
select, input, button { width: 100%; height: 38px; padding: 0 10px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: var(--ink); font: inherit; font-size: 14px }
button { width: auto; margin-left: auto; padding: 0 14px; color: var(--accent); font-weight: 600; cursor: pointer }
.rows { max-height: 520px; padding: 0; overflow: auto }
.rows + small { display: block; margin-top: 6px }
table { width: 100%; border-spacing: 0; font-size: 13.5px; font-variant-numeric: tabular-nums }
th, td { padding: 7px 16px; text-align: left }
th { position: sticky; top: 0; background: var(--card); font-weight: 600; box-shadow: 0 1px var(--line) }
tr + tr > td { border-top: 1px solid var(--line) }
.number { text-align: right }
.number, .date { white-space: nowrap }
@media print { body { background: none } #filters { display: none } .rows { max-height: none; break-inside: auto } }
`;
