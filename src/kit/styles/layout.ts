/** The frame of every page, and the pieces that several pages use. */
import { css } from './css';

export const LAYOUT = css`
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
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.25rem 1.5rem;
    min-height: 3.75rem;
    padding-block: 0.5rem;
  }
  .masthead nav {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 1.1rem;
    font-size: 0.875rem;
  }
  .masthead nav a {
    padding-block: 0.2rem;
    color: var(--muted);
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
    color: var(--muted);
    font-size: var(--small);
  }
  .colophon .frame,
  .heading-row {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem 1.5rem;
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
    color: var(--muted);
    font-size: var(--small);
    font-weight: 500;
  }
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 2rem;
    height: 2rem;
    padding: 0 0.7rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--accent);
    font-size: var(--small);
    font-weight: 500;
    text-decoration: none;
  }
  .button:hover {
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
    color: var(--muted);
    font: 600 var(--small)/1.8 var(--sans);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .quoted {
    font: 1.0625rem/1.55 var(--serif);
  }
  .note {
    color: var(--muted);
    font-size: var(--small);
  }
  .empty {
    margin-top: 1rem;
    padding: 1.5rem;
    border: 1px dashed var(--rule);
    border-radius: var(--radius);
    color: var(--muted);
    text-align: center;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1rem;
    padding: 0;
    color: var(--muted);
    font-size: var(--small);
    list-style: none;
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
  .banner {
    margin-top: 0.75rem;
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--wash);
  }
  .banner strong {
    color: var(--tone);
  }
  .replaced {
    color: var(--must);
    font-size: var(--small);
  }
  .entries {
    margin-top: 1rem;
    padding: 0;
    list-style: none;
  }
  .entries > li {
    padding-block: 1.1rem;
    border-top: 1px solid var(--rule);
  }
`;
