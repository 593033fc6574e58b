/** The pieces that pages are made of: rows, forms, lists, banners and cards. */
import { css } from './css';

export const PARTS = css`
  :where(main, .column, .reading, .flow, .outline, main section:not(.text *)) > * + * {
    margin-top: 0.75rem;
  }
  :where(.banner, .amendment, .context, .entries > li:not(.pair), dd, .requirement > div, .pair > div)
    > *
    + * {
    margin-top: 0.3rem;
  }
  :is(.column, .reading) > * + h2,
  section.reading {
    margin-top: 2.5rem;
  }
  .row,
  .heading-row,
  .facts,
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.6rem;
  }
  .heading-row {
    justify-content: space-between;
    gap: 0.25rem 1.5rem;
    > a {
      font: var(--small) / 1.9 var(--sans);
    }
  }
  .facts {
    gap: 0.1rem 1rem;
    overflow-wrap: anywhere;
  }
  .facts,
  .entries,
  .cards {
    padding: 0;
    list-style: none;
  }
  .note,
  .facts,
  .context,
  .eyebrow,
  figcaption,
  label {
    color: var(--muted);
    font: var(--small) / 1.55 var(--sans);
  }
  .eyebrow {
    display: block;
    font-weight: 600;
  }
  :is(.marker, .count, span.number) {
    color: var(--muted);
  }
  .replaced {
    color: var(--must);
    font-size: var(--small);
  }
  .nowrap {
    white-space: nowrap;
  }
  .as-written {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .scrolls {
    overflow-x: auto;
  }
  .outward::after {
    content: '↗︎' / '';
    margin-left: 0.15em;
    font-size: 0.85em;
  }
  .fields {
    align-items: end;
    .field {
      flex: 1 1 8rem;
      min-width: 0;
      max-width: 24.7rem;
    }
    .field:has(textarea) {
      flex-basis: 100%;
      max-width: none;
    }
  }
  .search-row {
    display: flex;
    gap: 0.5rem;
  }
  .button,
  .cards li,
  .graph,
  .empty {
    padding: 1rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .button {
    height: auto;
    padding: 0.35rem 0.7rem;
    color: var(--accent);
    font: 500 var(--small) / 1.5 var(--sans);
    text-decoration: none;
    &:hover {
      border-color: var(--accent);
    }
    &[aria-current] {
      background: var(--accent);
      color: var(--paper);
    }
  }
  .row.pager,
  .turns {
    margin-top: 2rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.75rem;
  }
  .must,
  .danger {
    --tone: var(--must);
    --wash: var(--must-wash);
  }
  .should,
  .caution {
    --tone: var(--should);
    --wash: var(--should-wash);
  }
  .may {
    --tone: var(--may);
    --wash: var(--may-wash);
  }
  .quiet {
    --tone: var(--muted);
    --wash: var(--sunken);
  }
  .banner,
  .copyable,
  .drawing {
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .banner {
    background: var(--wash);
    outline: none;
  }
  :is(.banner, .amendment) strong {
    color: var(--tone);
  }
  #verdict {
    scroll-margin-top: 25vh;
    mark {
      background: var(--must);
      color: var(--paper);
    }
  }
  .copyable {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    pre {
      flex: 1;
      align-self: center;
    }
  }
  .result h2 {
    font-size: 1rem;
  }
  .section-heading {
    margin-top: 2rem;
    a:not(.outward) {
      color: inherit;
    }
  }
  .entries > * {
    padding-block: 0.8rem;
    border-top: 1px solid var(--rule);
  }

  /* A label beside its text: a level, a term, a reference. On a phone it stands above. */
  .labelled > * {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: baseline;
    gap: 0.3rem 1rem;
    @media (min-width: 40rem) {
      grid-template-columns: var(--label, 10rem) minmax(0, 1fr);
    }
  }
  dt {
    font-weight: 600;
  }
  .quotation,
  .requirement {
    --label: 6.75rem;
    .quoted mark {
      background: none;
    }
  }
  .level {
    justify-self: start;
    padding: 0.1rem 0.45rem;
    border-radius: 0.3rem;
    background: var(--wash);
    color: var(--tone);
    font: 700 0.6875rem/1.6 var(--sans);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 0.75rem 2rem;
  }
  /* On the page of errata, lines of an RFC's width scroll. Beside a rule they wrap: a NOT must not be out of sight. */
  .reading .passage code {
    display: block;
    width: max-content;
    max-width: max(100%, 76ch);
  }
  .context > p {
    padding-left: 0.9rem;
    border-left: 2px solid var(--rule);
  }
`;
