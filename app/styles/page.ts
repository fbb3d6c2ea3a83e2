import { css } from 'lit';

/** A view that fills the window and scrolls as a whole, and the card that it shows while empty. */
export const page = css`
  :host {
    overflow-y: auto;
  }
  .page {
    max-width: var(--page-width, 820px);
    margin: 0 auto;
    padding: 24px clamp(14px, 3vw, 28px) max(40px, env(safe-area-inset-bottom));
  }
  header h2 {
    font-size: 20px;
    letter-spacing: -0.01em;
  }
  header .grow {
    flex-basis: 280px;
  }
  .empty.stack {
    justify-items: center;
    gap: 8px;
    padding: 32px 20px;
    text-align: center;
  }
  .empty > .icon {
    color: var(--accent);
    font-size: 26px;
  }
  .empty > p {
    max-width: 46ch;
    color: var(--muted);
    font-size: 14px;
  }
  .empty > p + button {
    margin-top: 8px;
  }
  .empty ul {
    justify-items: center;
    gap: 6px;
    margin: 8px 0;
  }
  .empty li {
    padding: 4px 12px;
    border-radius: 14px 14px 4px;
    background: var(--inset);
    font-size: 14px;
  }
  @media (min-width: 900px) {
    :host {
      scrollbar-gutter: stable both-edges;
    }
  }
  @media (max-width: 899px) {
    .page {
      padding-top: 16px;
    }
  }
`;
