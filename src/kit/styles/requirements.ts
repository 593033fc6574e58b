/** The filters, and the list of requirements. */
import { css } from './css';

export const REQUIREMENTS = css`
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
  .tally {
    justify-content: space-between;
    margin-top: 1rem;
    font-size: 0.875rem;
  }
  .tally p {
    column-gap: 0.75rem;
  }
  .pager {
    justify-content: center;
    margin-top: 1.75rem;
  }

  /* On a phone the row has no room for it, and the number before the current one does the same. */
  @media (max-width: 30rem) {
    .pager [rel='prev'] {
      display: none;
    }
  }

  .section-heading {
    margin-top: 1.75rem;
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--rule);
  }
  h3.section-heading a,
  .section-head > :first-child a {
    color: inherit;
  }
  .lead-in {
    font: 1rem/1.5 var(--serif);
  }
  .section-heading .number {
    margin-right: 0.3rem;
  }
  .requirement {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem 1rem;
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
  }
  .requirement .banner {
    margin-bottom: 0.5rem;
    font-size: var(--small);
  }
  :is(.requirement, .definitions) .facts {
    margin-top: 0.2rem;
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
  }
`;
