/** The document's own text. */
import { css } from './css';

export const READER = css`
  .reader {
    max-width: 46rem;
  }
  .text {
    :where(p, ul, ol, dl, figure, blockquote):not(.amendment *, :is(li > div, dd) > :first-child) {
      margin-top: 0.8em;
    }
    section + section {
      margin-top: 2rem;
    }
    .set-in,
    dd {
      margin-left: 1.5rem;
    }
    blockquote {
      padding-left: 1rem;
      border-left: 3px solid var(--rule);
    }
    :is(ul, ol):not(.facts) {
      display: grid;
      grid-template-columns: fit-content(30%) minmax(0, 1fr);
      gap: 0.5em 0.6rem;
      padding-left: 0.5rem;
      > li {
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: subgrid;
      }
    }
    :is(dt, .term) {
      font-weight: 700;
    }
    dl > div + div {
      margin-top: 0.6em;
    }
    table {
      width: 100%;
    }
    figure table {
      font-family: var(--serif);
    }
  }
  .section-head > :first-child {
    font-size: 1.125rem;
    &:is(h2) {
      font-size: 1.4rem;
    }
    a {
      color: inherit;
      text-decoration: none;
    }
  }
  .keyword,
  .requirement .quoted mark {
    color: var(--tone);
    font-weight: 700;
    text-decoration: none;
  }
  mark[id] {
    scroll-margin-top: 22vh;
  }
  .amended:not(del *) {
    text-decoration: underline dotted var(--should) 2px;
    text-underline-offset: 0.25em;
  }
`;
