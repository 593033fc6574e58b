/** What is quoted, reviewed or only a lead. Each differs in its face, sign and border, so none rests on colour. */
import { css } from './css';

export const GRADES = css`
  .quoted,
  .text {
    font: 1.0625rem/1.55 var(--serif);
  }
  :is(.amendment, .context) .quoted,
  .lead-in {
    font: 0.9375rem/1.5 var(--serif);
  }
  .lead-in {
    color: var(--muted);
  }
  .ended {
    background: none;
  }
  .grade {
    display: inline-block;
    padding-inline: 0.45em;
    border: 1px solid var(--edge);
    border-radius: 0.25rem;
    color: var(--ink);
    font: 0.75rem/1.5 var(--sans);
    &::before {
      content: var(--sign) / '';
      margin-right: 0.3em;
    }
    &.is-quoted {
      font-family: var(--serif);
    }
    &.is-reviewed {
      background: var(--ink);
      color: var(--paper);
    }
  }
  .amendment {
    margin-top: 0.6rem;
    padding: 0.5rem 0.8rem;
    border-left: 3px solid var(--tone);
    border-radius: 0.25rem;
    background: var(--wash);
    font: var(--small) / 1.55 var(--sans);
    &.is-reviewed {
      border-left: 6px double var(--tone);
    }
  }
  .is-quoted {
    --sign: '❝';
  }
  .is-reviewed {
    --sign: '✓';
  }
  .is-lead {
    --sign: '≈';
    border: 1px dashed var(--edge);
    background: none;
  }
`;
