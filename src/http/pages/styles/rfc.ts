/** The pages about one RFC. */
import { css } from './css';

export const RFC = css`
  .rfc-head {
    padding-top: 2rem;
  }
  .rfc-head h1 {
    text-wrap: pretty;
  }
  .rfc-head .facts {
    margin-top: 0.5rem;
    font-size: 0.875rem;
  }
  .rfc-head .note,
  .tally + .note,
  .heading-row + .note,
  h2 + .note {
    margin-top: 0.75rem;
  }
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(0.7rem, 3vw, 1.75rem);
    margin-top: 1.25rem;
    border-bottom: 1px solid var(--rule);
    font-size: clamp(var(--small), 3.5vw, 0.9375rem);
  }
  .tabs a {
    margin-bottom: -1px;
    padding-block: 0.6rem;
    border-bottom: 2px solid transparent;
    color: var(--muted);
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

  .with-outline {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3rem;
  }
  .outline {
    font-size: var(--small);
    line-height: 1.35;
  }
  .outline ol {
    padding: 0;
    list-style: none;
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
  .outline .title {
    flex: 1;
    min-width: 0;
  }
  .outline .number,
  .outline .count,
  .section-heading .number {
    color: var(--muted);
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
      top: 1rem;
      grid-area: 1 / 2 / span 3;
      align-self: start;
      max-height: calc(100vh - 2rem);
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

  .filters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.6rem;
    margin-top: 0.9rem;
  }
  .filters button {
    grid-column: 1 / -1;
  }
  @media (min-width: 46rem) {
    .filters {
      grid-template-columns: 1.2fr 1fr 1.4fr 1fr auto;
      font-size: 0.875rem;
    }
    .filters button {
      grid-column: auto;
    }
  }
  .tally,
  .tally p,
  .pager,
  .depths {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
  }
  .tally {
    justify-content: space-between;
    margin-top: 1rem;
    font-size: 0.875rem;
  }
  .tally p {
    column-gap: 0.75rem;
  }
  .tally p > span:first-child {
    color: var(--muted);
  }
  .pager {
    justify-content: center;
    margin-top: 1.75rem;
  }

  .section-heading {
    margin-top: 1.75rem;
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--rule);
  }
  .section-heading .number {
    margin-right: 0.3rem;
  }
  .requirements {
    padding: 0;
    list-style: none;
  }
  .requirement,
  .definitions > div,
  .references > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem 1rem;
  }
  .requirement {
    padding-top: 1.1rem;
  }
  .level {
    place-self: start;
    padding: 0.2rem 0.45rem;
    border-radius: 0.3rem;
    background: var(--wash);
    color: var(--tone);
    font-size: 0.6875rem;
    font-weight: 700;
    line-height: 1.35;
    letter-spacing: 0.03em;
  }
  .requirement mark {
    background: none;
    color: var(--tone);
    font-size: 0.94em;
    font-weight: 700;
  }
  .requirement ul.quoted {
    margin-top: 0.3rem;
    padding-left: 1.25rem;
    font-size: 1rem;
  }
  .requirement .banner {
    margin-bottom: 0.5rem;
    font-size: var(--small);
  }
  .requirement .facts,
  .definitions .facts {
    margin-top: 0.2rem;
  }
  .context {
    margin-top: 0.15rem;
    color: var(--muted);
    font-size: var(--small);
  }
  .context > p {
    margin-top: 0.4rem;
    padding-left: 0.9rem;
    border-left: 2px solid var(--rule);
  }
  .context .quoted {
    font-size: 1rem;
  }
  .as-written {
    white-space: pre-wrap;
  }
  .passage {
    margin-block: 0.4rem;
  }
  .passage pre {
    overflow-x: auto;
  }
  /* Lines of an RFC's width scroll on a phone; only longer ones wrap. */
  .passage code {
    display: block;
    width: max-content;
    max-width: max(100%, 76ch);
  }
  .passage figcaption {
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 500;
  }
  /* Beside its rule a correction always wraps: a NOT must not be out of sight. */
  .requirement .passage code {
    max-width: 100%;
  }
  .entries .passage pre {
    margin-top: 0.2rem;
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .definitions,
  .references {
    margin-top: 1rem;
  }
  .definitions > div {
    padding-block: 0.8rem;
    border-top: 1px solid var(--rule);
  }
  .definitions dt {
    font-weight: 600;
  }
  .references > div {
    padding-block: 0.4rem;
    row-gap: 0;
    border-top: 1px solid var(--rule);
  }
  @media (min-width: 40rem) {
    .requirement {
      grid-template-columns: 6.75rem minmax(0, 1fr);
    }
    /* The paragraph's switch stands at the end of the line of facts. */
    .requirement .facts {
      padding-right: 9rem;
    }
    .requirement summary {
      margin: -1.55em 0 0 auto;
    }
    .requirement .context {
      margin-top: 0;
    }
    .level {
      margin-top: 0.15rem;
    }
    .definitions > div,
    .references > div {
      grid-template-columns: 11rem minmax(0, 1fr);
      align-items: baseline;
    }
  }
`;
