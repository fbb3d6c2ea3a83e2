import { css } from 'lit';

/** What several views share. */
export const parts = css`
  .divided > * + * {
    border-top: 1px solid var(--line);
  }
  .search {
    position: relative;
  }
  .search .icon {
    position: absolute;
    left: 11px;
    color: var(--muted);
    pointer-events: none;
  }
  .search input[type='text'] {
    flex: 1;
    padding-left: 36px;
  }
  :is(input, select, textarea):focus-visible {
    outline-offset: -1px;
  }
  ::placeholder {
    color: var(--muted);
  }
  button.link {
    min-height: 24px;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    font: inherit;
    text-align: left;
    text-decoration: underline;
    text-underline-offset: 2px;
  }
  .note.row {
    align-items: start;
  }
  .note > .icon {
    margin-top: 2px;
  }
  .words {
    white-space: pre-wrap;
  }
`;
