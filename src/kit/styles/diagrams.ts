/** The dependency graph and the railroad diagrams. */
import { css } from './css';

export const DIAGRAMS = css`
  section > figure {
    margin-top: 0.75rem;
  }
  .graph {
    margin-block: 0.75rem;
    padding: 1rem;
  }
  .graph > svg {
    display: block;
    margin-inline: auto;
    font-size: 12px;
  }
  .graph .line,
  .railroad-diagram path {
    fill: none;
    stroke: var(--edge);
  }
  .graph .again {
    opacity: 0.3;
  }
  .graph .head {
    fill: var(--edge);
  }
  svg a {
    text-decoration: none;
  }
  .graph rect {
    fill: var(--paper);
    stroke: var(--rule);
  }
  svg text {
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
  :is(.graph, .railroad-diagram) a:hover rect {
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
  .railroad-diagram {
    display: block;
    font: 13px var(--mono);
  }
  .railroad-diagram path {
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
    text-anchor: middle;
    white-space: pre;
  }
  .railroad-diagram .comment {
    fill: var(--muted);
    font-size: 11px;
  }
  .railroad-diagram a rect {
    fill: var(--accent-wash);
  }
`;
