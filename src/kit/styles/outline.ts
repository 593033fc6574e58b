/** The outline: beside the requirements on a wide screen, below them on a narrow one. */
import { css } from './css';

export const OUTLINE = css`
  .with-outline {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3rem;
  }
  .outline {
    font-size: var(--small);
    line-height: 1.35;
  }
  .outline > ol {
    margin-top: 0.75rem;
  }
  .outline ol ol {
    margin-left: 0.7rem;
    padding-left: 0.25rem;
    border-left: 1px solid var(--rule);
  }
  .outline li a {
    display: flex;
    gap: 0.5rem;
    padding: 0.32rem 0.5rem;
    border-radius: 0.35rem;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  .outline li a:hover {
    background: var(--sunken);
  }
  .outline li a[aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
  .reader + .outline li a[aria-current] {
    background: none;
    font-weight: 400;
  }
  .outline .search-row {
    margin: 0.6rem 0.25rem 0;
  }
  .outline .search-row > * {
    height: 2rem;
  }
  .outline .title {
    flex: 1;
    min-width: 0;
  }
  .outline .number,
  .outline .count,
  .section-heading .number {
    font-variant-numeric: tabular-nums;
  }
  .outline .number {
    min-width: 1.1rem;
  }
  .outline .count {
    align-self: start;
    padding-inline: 0.4rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: 0.75rem;
    line-height: 1.45;
  }
  @media (min-width: 62rem) {
    .with-outline {
      grid-template-columns: minmax(0, 1fr) 18.5rem;
    }
    .with-outline > section {
      grid-column: 1;
    }
    .outline {
      position: sticky;
      top: var(--top);
      grid-area: 1 / 2 / span 3;
      align-self: start;
      max-height: calc(100vh - var(--top) - 1rem);
      overflow-y: auto;
      scrollbar-width: thin;
    }
    .outline .heading-row {
      padding-inline: 0.5rem;
    }
    .to-outline {
      display: none;
    }
  }
`;
