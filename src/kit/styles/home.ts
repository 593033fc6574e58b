/** The start page, the search page and the error pages. */
import { css } from './css';

export const HOME = css`
  .hero {
    padding-top: clamp(2rem, 7vw, 4.5rem);
  }
  .hero h1 {
    font-size: clamp(1.9rem, 1.2rem + 3vw, 2.6rem);
  }
  .lede {
    max-width: 42rem;
    margin-block: 1rem 1.75rem;
    font-size: 1.0625rem;
  }
  .hero .search {
    margin-top: 0.75rem;
  }
  .hero .search-row > * {
    height: 3rem;
    padding-inline: 1rem;
    font-size: 1rem;
  }
  .column > h2 {
    margin-block: 3.25rem 0.75rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.75rem;
  }
  .cards li {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 0.5rem;
    padding: 1rem 1.1rem;
  }
  .cards p {
    font-size: 0.875rem;
  }
  .card-title {
    font: 700 1.3rem/1.2 var(--serif);
  }
  .ways-in li {
    grid-template-rows: auto 1fr;
    gap: 0.25rem;
  }
  .ways-in .card-title {
    font-size: 1.1rem;
  }
  .copyable {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    margin-top: 0.6rem;
    padding: 0.45rem 0.45rem 0.45rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .copyable pre {
    flex: 1;
    padding-block: 0.37rem;
  }
  .connector .copyable {
    align-items: center;
    background: var(--accent-wash);
  }
  .connector code {
    font-size: 1rem;
    user-select: all;
  }
  .set-ups {
    margin-top: 1.5rem;
  }
  .set-ups section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem 1rem;
    padding-block: 1rem;
    border-top: 1px solid var(--rule);
  }
  @media (min-width: 40rem) {
    .set-ups section {
      grid-template-columns: 9rem minmax(0, 1fr);
    }
    .set-ups section > :not(h3) {
      grid-column: 2;
    }
  }
  .search-page h1 {
    margin-bottom: 1rem;
  }
  .search-options {
    margin-block: 0.75rem;
    font-size: 0.875rem;
  }
  .search-options .field {
    flex: 1 1 8rem;
    max-width: 12rem;
  }
  .search-options > label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 2.5rem;
  }
  .more-options {
    margin-bottom: 1.25rem;
    font-size: 0.875rem;
  }
  .result h2 {
    font: 600 1rem/1.4 var(--sans);
    text-wrap: wrap;
  }
  .result .facts {
    margin-block: 0.15rem 0.3rem;
  }
  .result mark {
    background: var(--should-wash);
    color: inherit;
  }
  .ways-on {
    margin-bottom: 2.5rem;
    padding-left: 1.1rem;
    line-height: 1.9;
  }
`;
