/** The dependency graph. */
import { css } from './css';

export const GRAPH = css`
  section > figure {
    margin-top: 0.75rem;
  }
  .graph {
    margin-block: 0.75rem;
    padding: 1rem;
    overflow-x: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .graph > svg {
    display: block;
    margin-inline: auto;
    font-size: 12px;
  }
  .graph .line {
    fill: none;
    stroke: var(--edge);
  }
  .graph .again {
    opacity: 0.3;
  }
  .graph .head {
    fill: var(--edge);
  }
  .graph a {
    text-decoration: none;
  }
  .graph rect {
    fill: var(--paper);
    stroke: var(--rule);
  }
  .graph text {
    fill: var(--ink);
  }
  .graph .number {
    fill: var(--accent);
    font-weight: 600;
  }
  .graph .obsolete rect {
    stroke: var(--must);
    stroke-dasharray: 4 3;
  }
  .graph .obsolete .number {
    fill: var(--must);
  }
  .graph a:hover rect {
    stroke: var(--accent);
  }
  .graph .root rect {
    fill: var(--accent);
    stroke: none;
  }
  .graph .root .number {
    text-anchor: middle;
    fill: var(--paper);
  }
`;
