/** The pages that answer a form: comparisons, grammars, registries and the checks. */
import { css } from './css';

export const ANSWERS = css`
  .form-page .lede {
    margin-block: 0.6rem 1.25rem;
  }
  .form-page h2 {
    font-size: 1.15rem;
  }
  .fields,
  .chips {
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
  .verdict {
    margin-bottom: 0.75rem;
    scroll-margin-top: 40vh;
  }
  div.verdict > * + * {
    margin-top: 0.5rem;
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
  .grammar :is(pre, .scrolls) {
    margin-top: 0.5rem;
  }
  .grammar h3 {
    font-family: var(--mono);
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
