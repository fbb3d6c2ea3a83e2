/** The ladder's figures and charts. It is plain text, since the report holds it too. */
export const LADDER_STYLE = `
small { color: var(--muted); font-size: 12px; font-weight: 400; }
.passed, .s2, .s3 { --shade: var(--accent); }
.functional, .s1 { --shade: var(--bridge); }
.unstable, .s0 { --shade: var(--bad); }
.open { --shade: var(--muted); }
.verdict, .score, .rung { background: color-mix(in srgb, var(--shade) 13%, transparent); color: var(--shade); font-size: 12px; font-weight: 600; }
.verdict { padding: 2px 9px; border-radius: 99px; white-space: nowrap; }
.label { width: fit-content; max-width: 100%; padding: 2px 10px; border: 1px solid var(--line-strong); border-radius: 13px; font-size: 13px; font-weight: 550; }
.label.proven { border-color: transparent; background: var(--accent); color: var(--on-accent); }

.reaches { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr)); gap: 10px; }
.card.reach { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-content: start; align-items: baseline; gap: 6px 8px; padding: 10px 14px 12px; text-align: left; }
.reach .track { font-size: 15px; font-weight: 600; }
.reach b { font-size: 22px; font-weight: 650; letter-spacing: -0.02em; }
.reach > :is(.strip, small) { grid-column: 1 / -1; }
.strip { display: grid; grid-template-columns: repeat(10, minmax(0, 1fr)); gap: 3px; }
.rung { display: grid; height: 24px; border: 1px solid var(--shade); border-radius: 5px; font-size: 11px; place-content: center; }
.rung.passed { background: var(--shade); color: var(--on-accent); }
.rung.functional { background: color-mix(in srgb, var(--shade) 22%, transparent); color: var(--ink); }
.rung.unstable { border-style: dashed; background: none; }
.rung.open { border-color: var(--line); background: color-mix(in srgb, var(--ink) 4%, transparent); font-weight: 400; }

.scores { display: flex; gap: 4px; }
.score, button.score { display: inline-grid; width: 28px; height: 28px; min-height: 0; padding: 0; border: 1px solid transparent; border-radius: 7px; background: color-mix(in srgb, var(--shade) 13%, transparent); font-size: 12px; font-weight: 600; text-decoration: none; place-content: center; }
.score.s3 { background: var(--shade); color: var(--on-accent); }
.score.missing { border: 1px dashed var(--line-strong); background: none; }

.key { display: grid; gap: 6px; color: var(--muted); font-size: 12.5px; }
.key ul { display: flex; flex-wrap: wrap; gap: 4px 16px; }
.key li { display: flex; align-items: center; gap: 6px; }
.key :is(.rung, .score) { width: 18px; height: 18px; border-radius: 5px; font-size: 11px; }

.levels { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
.levels :is(th, td) { padding: 6px 8px; text-align: left; }
.levels tr > :first-child { padding-left: 16px; }
.levels tr > :last-child { padding-right: 16px; }
.levels thead th { padding-block: 9px; color: var(--muted); font-size: 12.5px; font-weight: 600; }
.levels tbody tr { height: 48px; border-top: 1px solid var(--line); }
.levels tbody th { font-weight: 600; }
.levels .judged { white-space: nowrap; }
.levels .figure { width: 11%; line-height: 1.25; text-align: right; white-space: nowrap; }
.figure small { display: block; }

.demands { display: grid; gap: 4px; font-size: 14px; }
.demands li { display: grid; grid-template-columns: 20px minmax(0, 1fr); }
.demands [role='img'] { color: var(--shade); font-weight: 700; }
.facts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 16px 28px; font-size: 13px; }
.facts > :last-child { grid-column: 1 / -1; }
.facts h4 { margin: 0 0 6px; padding-bottom: 4px; border-bottom: 1px solid var(--line); font-size: 13px; font-weight: 600; }
.facts dl { display: grid; grid-template-columns: 156px minmax(0, 1fr); gap: 3px 8px; margin: 0; }
.facts dt { color: var(--muted); }
.facts dd { margin: 0; overflow-wrap: anywhere; white-space: pre-line; }

.series0 { --shade: var(--accent); }
.series1 { --shade: var(--model); }
.series2 { --shade: light-dark(#b96a00, #f0b45a); }
.series3 { --shade: light-dark(#1868c4, #7db8ff); }
.series4 { --shade: light-dark(#bc2f74, #ff94c4); }
.series5 { --shade: var(--muted); }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr)); gap: 14px 28px; }
.charts figcaption { margin-bottom: 2px; font-size: 13px; font-weight: 550; }
.charts svg, .swatch, .swatch svg { overflow: visible; }
.charts figure > svg { display: block; }
.charts text { fill: var(--muted); font-size: 11px; }
.charts .value { fill: var(--ink); font-size: 12px; font-weight: 600; }
.charts line { stroke: var(--shade); stroke-linecap: round; stroke-width: 1.5; }
.charts .range { opacity: 0.25; stroke-width: 4; }
.charts .grid { stroke: var(--line); stroke-width: 1; shape-rendering: crispEdges; }
.charts .trough { fill: color-mix(in srgb, var(--ink) 7%, transparent); }
.charts .bar, .mark path { fill: var(--shade); }
.swatch { flex: none; }

@media (max-width: 640px) {
  .levels thead { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .levels tbody tr { display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); align-items: center; gap: 8px 0; height: auto; padding: 10px 14px; }
  .levels tbody tr > :is(th, td, :first-child) { padding: 0; }
  .levels tbody th { grid-column: 1 / -1; }
  .levels .judged { grid-column: span 2; white-space: normal; }
  .levels .turns { grid-column: span 4; justify-self: end; }
  .levels .figure { grid-column: span 2; align-self: start; width: auto; text-align: left; }
  .levels td.figure::before { display: block; color: var(--muted); font-size: 12px; content: attr(data-name); }
  .scores .score { width: 34px; height: 34px; }
  .facts dl { grid-template-columns: 118px minmax(0, 1fr); }
}
`;
