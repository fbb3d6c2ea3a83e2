import { css } from 'lit';

/** The user's own words in the chat. */
export const bubble = css`
  .bubble {
    justify-self: end;
    max-width: 85%;
    padding: 8px 14px;
    border-radius: 16px 16px 4px;
    background: var(--accent);
    color: var(--on-accent);
    white-space: pre-wrap;
  }
`;
