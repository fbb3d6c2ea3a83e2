import { css } from 'lit';

/** Hides it from the eye, and not from a screen reader. */
export const unseen = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

/** What every element shares. The colours are the tokens of public/theme.css. */
export const base = css`
  :host {
    display: block;
    min-width: 0;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden],
  :host([hidden]) {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p,
  pre,
  ol,
  ul,
  figure,
  blockquote {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
  h2,
  h3 {
    font-size: 15px;
    font-weight: 600;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  [data-landing]:focus-visible {
    outline: 0;
  }

  .unseen {
    ${unseen}
  }

  /* A live region must be there before its news is. Until then, it takes no room. */
  [role='status'].news:not(:has(*)) {
    position: absolute;
  }

  .icon {
    flex: none;
    width: 1.15em;
    height: 1.15em;
  }
  .muted {
    color: var(--muted);
    font-size: 13px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .card {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
  }
  .tag {
    padding: 1px 8px;
    border-radius: 99px;
    background: color-mix(in srgb, var(--tone, var(--muted)) 13%, var(--card));
    color: var(--tone, var(--muted));
    font-size: 12px;
    font-weight: 550;
    white-space: nowrap;
  }
  .model {
    --tone: var(--model);
  }
  .agent {
    --tone: var(--agent);
  }
  .bridge {
    --tone: var(--bridge);
  }
  .idle {
    --tone: var(--line-strong);
  }
  .bad {
    --tone: var(--bad);
  }
  pre {
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--inset);
    font: 12.5px/1.55 var(--mono);
    white-space: pre-wrap;
  }
  button,
  input,
  select,
  textarea {
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 36px;
    padding: 0 12px;
    border: 1px solid var(--line-strong);
    border-radius: 9px;
    background: var(--card);
    font-size: 14px;
    font-weight: 500;
    cursor: pointer;
  }
  input[type='text'],
  select {
    min-width: 0;
    height: 36px;
    padding: 0 10px;
    border: 1px solid var(--line-field);
    border-radius: 9px;
    background: var(--card);
    color: var(--ink);
    font-size: 14px;
  }
  select {
    --arrow: transparent 50%, var(--muted) 50%;
    padding: 0 30px 0 10px;
    background:
      linear-gradient(45deg, var(--arrow)) right 17px center / 5px 5px no-repeat,
      linear-gradient(-45deg, var(--arrow)) right 12px center / 5px 5px no-repeat,
      var(--card);
    text-overflow: ellipsis;
    appearance: none;
  }
  button.primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  button.quiet {
    padding: 0 9px;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--accent);
    }
    button.primary:enabled:hover {
      background: color-mix(in srgb, var(--accent) 88%, var(--ink));
    }
    button.quiet:enabled:hover {
      border-color: transparent;
      background: color-mix(in srgb, var(--ink) 7%, transparent);
      color: var(--ink);
    }
  }
  @media (pointer: coarse) {
    button {
      min-height: 42px;
    }
    input[type='text'],
    select {
      height: 42px;
      font-size: 16px;
    }
  }
  input[type='checkbox'] {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 2px 0;
    accent-color: var(--accent);
  }
  summary {
    /* With a counter, each new one has Chromium recount the whole page. */
    counter-increment: none;
    width: fit-content;
    border-radius: 4px;
    color: var(--accent);
    font-size: 13px;
    font-weight: 500;
    cursor: pointer;
  }
  details[open] > summary {
    margin-bottom: 8px;
  }
  progress {
    display: block;
    width: 100%;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--line);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--tone, var(--accent));
  }
  progress::-moz-progress-bar {
    background: var(--tone, var(--accent));
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--tone, var(--muted));
  }
  /* Where the system sets all colours, a tint tells nothing. */
  @media (forced-colors: active) {
    button:is([aria-pressed='true'], [aria-current='true'], [aria-current='page']) {
      text-decoration: underline 3px;
    }

    select {
      appearance: auto;
    }
  }

  /* In steps, because a smooth animation takes CPU time from the model. */
  @media (prefers-reduced-motion: no-preference) {
    .pulse {
      animation: pulse 1.2s steps(3) infinite alternate;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.3;
    }
  }
`;
