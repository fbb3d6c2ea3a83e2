import { css } from 'lit';

/** Labelled fields, and text areas that grow with their text. */
export const fields = css`
  .field.stack {
    gap: 3px;
  }
  textarea {
    min-height: 36px;
    max-height: 40dvh;
    padding: 6px 10px;
    border: 1px solid var(--line-field);
    border-radius: 9px;
    background: var(--card);
    font-size: 14px;
    resize: none;
    field-sizing: content;
  }
  @media (pointer: coarse) {
    textarea {
      font-size: 16px;
    }
  }
`;
