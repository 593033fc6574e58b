/** Files, test vectors and the fields of packet figures. */
import { css } from './css';

export const CODE = css`
  .code-file,
  .vectors,
  .vectors .facts {
    margin-top: 1.25rem;
    overflow-wrap: anywhere;
  }
  .field-table {
    margin-top: 0.75rem;
    padding: 0.5rem 0.9rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    font: var(--small) / 1.55 var(--sans);
    scroll-margin-top: 3rem;
  }
  .field-table :is(summary, td:first-child, .note) {
    overflow-wrap: anywhere;
  }
  .field-table td:first-child {
    width: 50%;
  }
  .field-table :is(th, td) {
    padding-inline: 0 0.4rem;
  }
  .field-table code {
    display: inline-block;
    min-width: 10ch;
    overflow-wrap: anywhere;
  }
  .field-table form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5rem;
    margin-block: 0.75rem 0.4rem;
  }
  :is(.code-file, .vectors) + h2 {
    margin-top: 2.5rem;
  }
  .code-file pre {
    max-height: 70vh;
  }
`;
