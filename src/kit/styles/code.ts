/** Files and test vectors. */
import { css } from './css';

export const CODE = css`
  .code-file,
  .vectors,
  .vectors .facts {
    margin-top: 1.25rem;
    overflow-wrap: anywhere;
  }
  .code-file h3 {
    margin: 0;
  }
  .code-file pre {
    min-width: 0;
    max-height: 70vh;
    overflow: auto;
    white-space: pre;
  }
`;
