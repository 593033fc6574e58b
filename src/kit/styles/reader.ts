/** The document's own text, and the notes beside it. */
import { css } from './css';

export const READER = css`
  .reader {
    max-width: 46rem;
  }
  /* Where the outline stands below the text, the way to it is always at hand. */
  .reader .to-outline {
    position: fixed;
    right: 0.75rem;
    bottom: 0.75rem;
    z-index: 1;
    padding: 0.5rem 0.9rem;
    border: 1px solid var(--edge);
    border-radius: 2rem;
    background: var(--raised);
    text-decoration: none;
  }
  .text .note {
    font-family: var(--sans);
  }
  .text {
    font: 1.0625rem/1.6 var(--serif);
  }
  .text :is(p, ul, ol, dl, figure, blockquote) {
    margin-top: 0.8em;
  }
  .text section {
    margin-top: 2rem;
  }
  .text section:first-child {
    margin-top: 0.5rem;
  }
  .section-head {
    gap: 0 1rem;
  }
  .section-head > :first-child {
    margin: 0;
    font: 700 1.0625rem/1.3 var(--serif);
  }
  .section-head > h2:first-child {
    font-size: 1.5rem;
  }
  .section-head > h3:first-child {
    font-size: 1.25rem;
  }
  .section-head .number {
    margin-right: 0.25em;
  }
  .section-head > a {
    font: var(--small) / 1.9 var(--sans);
  }
  section:target > .section-head .number {
    color: var(--accent);
  }
  .keyword {
    color: var(--tone);
    font-weight: 700;
  }
  p .keyword {
    font-size: 0.94em;
  }
  .text mark {
    padding-block: 0.15em;
    background: var(--found);
    color: inherit;
  }
  mark[id] {
    scroll-margin-top: 22vh;
  }
  .amended {
    text-decoration: underline dotted var(--should) 2px;
    text-underline-offset: 0.25em;
  }
  del:has(.amended) {
    background: none;
  }
  del .amended {
    text-decoration: none;
  }
  .text .set-in,
  .text dd {
    margin-left: 1.5rem;
  }
  .text blockquote {
    margin-inline: 0;
    padding-left: 1rem;
    border-left: 3px solid var(--rule);
  }
  .text :is(ul, ol):not(.facts) {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    gap: 0.5em 0.6rem;
    padding-left: 0.5rem;
    list-style: none;
  }
  .text :is(ul, ol):not(.facts) > li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }
  .text :is(li > div, dd) > :first-child {
    margin-top: 0;
  }
  .text :is(dt, .term, .hit) {
    font-weight: 700;
  }
  .text dl > div + div {
    margin-top: 0.6em;
  }
  .text > section figure:not(.passage) > pre,
  .grammar pre {
    padding: 0.7rem 0.9rem;
    overflow-x: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.35;
    white-space: pre;
  }
  .text figure:not(.passage) > figcaption {
    margin-top: 0.4rem;
    font: var(--small) var(--sans);
    text-align: center;
  }
  .scrolls,
  .graph,
  .passage pre {
    overflow-x: auto;
  }
  table {
    border-collapse: collapse;
    font: 0.875rem/1.45 var(--sans);
  }
  th,
  td {
    padding: 0.35rem 1rem 0.35rem 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    vertical-align: top;
  }
  th {
    border-color: var(--edge);
  }
  .text table {
    width: 100%;
  }
  .amendment {
    margin-top: 0.75rem;
    padding: 0.5rem 0.8rem;
    border-left: 3px solid var(--tone);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--wash);
    font: var(--small) / 1.55 var(--sans);
  }
  .amendment :is(p, ul, figure):not(:first-child) {
    margin-top: 0.4rem;
  }
  .text .rule-facts {
    margin-top: 0.4rem;
    font: var(--small) / 1.9 var(--sans);
  }
  .turns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.75rem;
    margin-top: 3rem;
  }
  .turns a {
    padding: 0.6rem 0.9rem;
    text-decoration: none;
  }
  .turns [rel='next'] {
    grid-column: 2;
    text-align: right;
  }
`;
