import { css } from 'lit';

export const notice = css`
  .notice {
    padding: 7px 12px 7px 20px;
    border-bottom: 1px solid var(--line);
    background: color-mix(in srgb, var(--tone) 9%, var(--page));
    font-size: 13.5px;
  }
  .notice > .icon {
    color: var(--tone);
  }
  @media (max-width: 560px) {
    .notice {
      padding-left: 14px;
      font-size: 12.5px;
      line-height: 1.35;
    }
  }
`;
