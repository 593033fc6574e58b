/** Colours, type and the plain elements. */
import { css } from './css';

export const BASE = css`
  :root {
    --paper: light-dark(#fcfbf8, #15181c);
    --raised: light-dark(#ffffff, #1c2026);
    --sunken: light-dark(#f3f1eb, #22272e);
    --ink: light-dark(#1f2328, #e5e3de);
    --muted: light-dark(#5c626b, #a2a8b1);
    --rule: light-dark(#e2dfd6, #2f353d);
    --edge: light-dark(#8b8f96, #6f7782);
    --accent: light-dark(#1d5a8a, #8cbfe8);
    --accent-wash: light-dark(#e8f0f6, #1c2b39);
    --must: light-dark(#a12a22, #f4a199);
    --must-wash: light-dark(#fbecea, #37201f);
    --should: light-dark(#7d5200, #e6c170);
    --should-wash: light-dark(#faf1da, #2f2816);
    --may: light-dark(#22663f, #8fd0a6);
    --may-wash: light-dark(#e7f3ea, #1a2e22);
    --found: light-dark(#fdf0b0, #403816);
    --removed: light-dark(#fbd9d5, #5a2a27);
    --added: light-dark(#cdebd3, #1f4a2f);
    --sans: Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif;
    --serif: Charter, 'Charis SIL', 'Sitka Text', Cambria, 'Noto Serif', Georgia, serif;
    --mono: ui-monospace, 'SF Mono', 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    --small: 0.8125rem;
    --radius: 0.5rem;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  [hidden] {
    display: none !important;
  }
  html {
    -webkit-text-size-adjust: 100%;
    --top: 1rem;
    scroll-padding-top: var(--top);
  }
  body {
    display: flex;
    flex-direction: column;
    min-height: 100vh;
    background: var(--paper);
    color: var(--ink);
    font: 0.9375rem/1.55 var(--sans);
    overflow-wrap: break-word;
  }
  h1 {
    font: 700 clamp(1.4rem, 1rem + 1.8vw, 2.1rem) / 1.2 var(--sans);
    letter-spacing: -0.015em;
  }
  h2 {
    font-size: 1.2rem;
    line-height: 1.3;
  }
  h3 {
    font-size: 1rem;
  }
  a {
    color: var(--accent);
    text-decoration-thickness: 1px;
    text-underline-offset: 0.18em;
    &:not(:hover) {
      text-decoration-color: color-mix(in srgb, currentColor 40%, transparent);
    }
  }
  :where(.result h2, h3, nav, svg) a:not(:hover) {
    text-decoration-line: none;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  code,
  pre {
    font: var(--small) / 1.4 var(--mono);
  }
  pre {
    overflow-x: auto;
  }
  summary {
    width: fit-content;
    cursor: pointer;
  }
  mark {
    background: var(--found);
    color: inherit;
  }
  del {
    background: var(--removed);
    text-decoration-color: color-mix(in srgb, currentColor 55%, transparent);
  }
  ins {
    background: var(--added);
    text-underline-offset: 0.2em;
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
  input[type='search'],
  select,
  textarea,
  button {
    width: 100%;
    min-width: 0;
    height: var(--control, 2.5rem);
    padding: 0 0.65rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--ink);
    font: 0.875rem var(--sans);
    text-overflow: ellipsis;
    /* A phone zooms in on a field whose text is smaller. */
    @media (pointer: coarse) {
      font-size: 1rem;
    }
  }
  textarea {
    display: block;
    height: auto;
    padding-block: 0.5rem;
    resize: vertical;
    &.code {
      font-family: var(--mono);
    }
  }
  button {
    flex: none;
    width: auto;
    padding: 0 1rem;
    border-color: transparent;
    background: var(--accent);
    color: var(--paper);
    font-weight: 600;
    cursor: pointer;
  }
  ::placeholder {
    color: var(--muted);
    opacity: 1;
  }
`;
