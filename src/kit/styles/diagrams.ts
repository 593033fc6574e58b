/** The dependency graph and the railroad diagrams. */
import { css } from './css';

export const DIAGRAMS = css`
  .graph,
  .railroad-diagram {
    fill: var(--ink);
    path {
      fill: none;
      stroke: var(--edge);
    }
    rect {
      fill: var(--paper);
      stroke: var(--edge);
    }
    a:hover rect {
      stroke: var(--accent);
    }
  }
  .graph {
    margin-block: 0.75rem;
    font-size: 12px;
    text-align: center;
    .again {
      opacity: 0.3;
    }
    .head {
      fill: var(--edge);
    }
    .number {
      fill: var(--accent);
      font-weight: 600;
    }
    .obsolete rect {
      fill: var(--must-wash);
    }
    .obsolete .number {
      fill: var(--must);
      text-decoration: line-through;
    }
    .root .number {
      text-anchor: middle;
    }
  }
  .railroad-diagram {
    font: 13px var(--mono);
    stroke-width: 1.5;
    text-anchor: middle;
    text {
      white-space: pre;
    }
    rect[rx] {
      fill: var(--may-wash);
    }
    a rect {
      fill: var(--accent-wash);
    }
    .comment {
      font-size: 11px;
    }
  }
`;
