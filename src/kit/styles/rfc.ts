/** An RFC's heading and tabs, and its errata, definitions and references. */
import { css } from './css';

export const RFC = css`
  .rfc-head h1 {
    text-wrap: pretty;
  }
  .rfc-head .facts {
    margin-top: 0.5rem;
    font-size: 0.875rem;
  }
  :is(h2, .tally, .heading-row, .section-heading, .pager, .pairs) + .note,
  .rfc-head .note,
  .quotation {
    margin-top: 0.75rem;
  }
  .standing {
    position: sticky;
    top: 0;
    z-index: 1;
    box-shadow: 0 0 0 0.25rem var(--paper);
    /* With many successors or on a low screen, it would hide the text. */
    max-height: calc(var(--top) - 0.5rem);
    overflow-y: auto;
  }
  /* What is scrolled to must not end up under it. */
  html:has(.standing) {
    --top: 4.25rem;
  }
  @media (max-width: 46rem) {
    .standing {
      padding-block: 0.35rem;
      font-size: var(--small);
    }
    html:has(.standing) {
      --top: 6rem;
    }
  }
  .tabs {
    gap: 0 clamp(0.7rem, 3vw, 1.75rem);
    margin-top: 1.25rem;
    border-bottom: 1px solid var(--rule);
    font-size: clamp(var(--small), 3.5vw, 0.9375rem);
  }
  .tabs a {
    margin-bottom: -1px;
    padding-block: 0.6rem;
    border-bottom: 2px solid transparent;
    font-weight: 500;
    text-decoration: none;
  }
  .tabs a:hover,
  .tabs [aria-current] {
    border-color: var(--accent);
    color: var(--ink);
  }
  .tabs + * {
    margin-top: 1.75rem;
  }
  .reading {
    max-width: 52rem;
  }
  section.reading {
    margin-top: 3rem;
  }
  .reading .search-row {
    max-width: 28rem;
    margin-top: 1rem;
  }

  .context {
    margin-top: 0.15rem;
  }
  .context > p {
    margin-top: 0.4rem;
    padding-left: 0.9rem;
    border-left: 2px solid var(--rule);
  }
  .as-written {
    white-space: pre-wrap;
  }
  .passage {
    margin-block: 0.4rem;
  }
  /* Lines of an RFC's width scroll on a phone; only longer ones wrap. */
  .passage code {
    display: block;
    width: max-content;
    max-width: max(100%, 76ch);
  }
  .passage figcaption {
    font-size: 0.75rem;
    font-weight: 500;
  }
  /* Beside its rule a correction always wraps: a NOT must not be out of sight. */
  :is(.requirement, .amendment) .passage code {
    max-width: 100%;
  }
  .entries .passage pre {
    margin-top: 0.2rem;
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .definitions > div,
  .references > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem 1rem;
    border-top: 1px solid var(--rule);
  }
  .definitions > div {
    padding-block: 0.8rem;
  }
  .references > div {
    padding-block: 0.4rem;
    row-gap: 0;
  }
  @media (min-width: 40rem) {
    .definitions > div,
    .references > div {
      grid-template-columns: 11rem minmax(0, 1fr);
      align-items: baseline;
    }
  }
`;
