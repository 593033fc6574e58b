/** The pages that answer a form: comparisons, grammars, registries and the checks. */
import { css } from './css';

export const ANSWERS = css`
  .form-page {
    padding-top: 2rem;
  }
  .form-page .lede {
    margin-block: 0.6rem 1.25rem;
  }
  .form-page h2 {
    font-size: 1.15rem;
  }
  .fields,
  .chips {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6rem;
    margin-block: 1rem;
  }
  .fields .field {
    flex: 1 1 10rem;
    max-width: 24rem;
  }
  .fields .field:has(textarea) {
    flex-basis: 100%;
    max-width: none;
  }
  .chips {
    align-items: center;
    gap: 0.4rem;
  }
  textarea {
    display: block;
    width: 100%;
    padding: 0.5rem 0.65rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    font: 1rem/1.45 var(--sans);
    resize: vertical;
  }
  textarea.code {
    font-family: var(--mono);
  }
  @media (pointer: fine) {
    textarea.code {
      font-size: 0.875rem;
    }
  }
  .verdict {
    margin-bottom: 0.75rem;
    scroll-margin-top: 40vh;
  }
  div.verdict > * + * {
    margin-top: 0.5rem;
  }
  .verdict pre {
    font-size: 1rem;
  }
  .verdict mark {
    background: var(--must);
    color: var(--paper);
  }
  .verdict td {
    overflow-wrap: anywhere;
  }
  del,
  ins {
    border-radius: 0.15em;
    color: var(--ink);
  }
  del {
    background: var(--removed);
    text-decoration-color: color-mix(in srgb, currentColor 45%, transparent);
  }
  ins {
    background: var(--added);
    text-underline-offset: 0.2em;
  }
  .moves {
    margin-top: 1rem;
  }
  .moves summary {
    font-weight: 600;
  }
  .pairs,
  .registry {
    padding: 0;
    list-style: none;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 0.75rem 2rem;
    padding-block: 1rem;
    border-bottom: 1px solid var(--rule);
  }
  .pair .facts {
    align-items: center;
    margin-bottom: 0.3rem;
  }
  .pair .level {
    margin: 0;
  }
  .section-heading + .note,
  .pager + .note,
  .pairs + .note,
  .quotation {
    margin-top: 0.75rem;
  }
  .grammar :is(pre, .scrolls) {
    margin-top: 0.5rem;
  }
  .grammar h3 {
    font-family: var(--mono);
  }
  .railroad-diagram {
    display: block;
    font: 13px var(--mono);
  }
  .railroad-diagram path {
    fill: none;
    stroke: var(--edge);
    stroke-width: 1.5;
  }
  .railroad-diagram rect {
    fill: var(--raised);
    stroke: var(--edge);
  }
  .railroad-diagram rect[rx] {
    fill: var(--may-wash);
  }
  .railroad-diagram text {
    fill: var(--ink);
    text-anchor: middle;
    white-space: pre;
  }
  .railroad-diagram .comment {
    fill: var(--muted);
    font-size: 11px;
  }
  .railroad-diagram a {
    text-decoration: none;
  }
  .railroad-diagram a rect {
    fill: var(--accent-wash);
  }
  .railroad-diagram a:hover rect {
    stroke: var(--accent);
  }
  .registered {
    padding-top: 0.7rem;
    overflow-wrap: anywhere;
  }
  .registered code {
    margin-right: 0.4rem;
    font-size: 0.9375rem;
  }
`;
