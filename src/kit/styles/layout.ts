/** The frame of every page, and the pieces that several pages use. */
import { css } from './css';

export const LAYOUT = css`
  :where(.masthead .frame, .colophon .frame, .heading-row, .section-head) {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem 1.5rem;
  }
  :where(.masthead nav, .tabs, .facts, .fields, .search-options, .chips, .tally, .tally p, .pager, .depths) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  :where(.chips, .tally, .tally p, .pager, .depths) {
    align-items: center;
  }
  :where(.fields, .search-options) {
    align-items: end;
    gap: 0.6rem;
  }
  :where(.facts, .entries, .cards, .requirements, .pairs, .registry, .outline ol) {
    padding: 0;
    list-style: none;
  }
  :is(.note, .facts, .context, .colophon),
  .field label {
    color: var(--muted);
    font-size: var(--small);
  }
  :where(.eyebrow, .empty, .lede, .lead-in, .marker, .former, span.number, .count, figcaption, .cards p),
  :where(.masthead nav, .tabs) a,
  .tally p > span:first-child {
    color: var(--muted);
  }
  .button,
  :where(.cards li, .graph, .turns a) {
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
  }
  :is(.card-title, .keyword, .result h2 a, .section-heading a, .section-head > :first-child a):not(:hover) {
    text-decoration: none;
  }
  .frame {
    width: 100%;
    max-width: 74rem;
    margin-inline: auto;
    padding-inline: clamp(1rem, 4vw, 2rem);
  }
  main {
    flex: 1;
    padding-bottom: 4rem;
  }
  .column {
    max-width: 50rem;
    margin-inline: auto;
  }
  :is(.form-page, .search-page, .rfc-head) {
    padding-top: 2rem;
  }
  .skip {
    position: absolute;
    top: -4rem;
    left: 0.5rem;
    padding: 0.6rem 1rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .skip:focus {
    top: 0.5rem;
  }
  .masthead {
    border-bottom: 1px solid var(--rule);
  }
  .masthead .frame {
    align-items: center;
    gap: 0.25rem 1.5rem;
    min-height: 3.75rem;
    padding-block: 0.5rem;
  }
  .masthead nav {
    flex: 1;
    gap: 0 1.1rem;
    font-size: 0.875rem;
  }
  .masthead nav a {
    padding-block: 0.2rem;
    text-decoration: none;
  }
  .masthead nav a:is(:hover, [aria-current]) {
    color: var(--ink);
    text-decoration: underline;
  }
  @media (max-width: 66rem) {
    .masthead nav {
      flex-basis: 100%;
      order: 1;
    }
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
  }
  .masthead .search {
    flex: 1 1 0;
    max-width: 18rem;
    min-width: 0;
  }
  .masthead input[type='search'],
  .masthead button {
    height: 2.25rem;
  }
  .masthead button {
    padding-inline: 0.7rem;
    background: var(--sunken);
    color: inherit;
    font-weight: 500;
  }
  @media (max-width: 30rem) {
    .masthead:has(.search) .brand span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .colophon {
    padding-block: 1.5rem;
    border-top: 1px solid var(--rule);
  }
  .heading-row > a {
    font-size: var(--small);
  }
  .search-row {
    display: flex;
    gap: 0.5rem;
  }
  .field {
    min-width: 0;
  }
  .field label {
    display: block;
    margin-bottom: 0.2rem;
    font-weight: 500;
  }
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 2rem;
    height: 2rem;
    padding: 0 0.7rem;
    color: var(--accent);
    font-size: var(--small);
    font-weight: 500;
    text-decoration: none;
  }
  .button:hover,
  .turns a:hover {
    border-color: var(--accent);
    filter: none;
  }
  .button[aria-current] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--paper);
  }
  .downloads {
    display: inline-flex;
    gap: 0.4rem;
  }
  .downloads a::before {
    content: '↓' / '';
    margin-right: 0.35em;
  }
  .outward::after {
    content: '↗︎' / '';
    display: inline-block;
    margin-left: 0.15em;
    font-size: 0.85em;
  }
  .nowrap {
    white-space: nowrap;
  }
  .eyebrow {
    display: block;
    font: 600 var(--small)/1.8 var(--sans);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .quoted {
    font: 1.0625rem/1.55 var(--serif);
  }
  :is(.context, .amendment) .quoted,
  .requirement ul.quoted,
  .verdict pre {
    font-size: 1rem;
  }
  .empty {
    margin-top: 1rem;
    padding: 1.5rem;
    border: 1px dashed var(--rule);
    border-radius: var(--radius);
    text-align: center;
  }
  .facts {
    gap: 0.1rem 1rem;
  }
  .facts li {
    min-width: 0;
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
  .banner {
    margin-top: 0.75rem;
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--wash);
  }
  :is(.banner, .amendment) strong {
    color: var(--tone);
  }
  .replaced {
    color: var(--must);
    font-size: var(--small);
  }
  :is(.entries, .definitions, .references, .moves) {
    margin-top: 1rem;
  }
  .entries > li {
    padding-block: 1.1rem;
    border-top: 1px solid var(--rule);
  }
`;
