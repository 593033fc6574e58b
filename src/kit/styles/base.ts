/** Colours, type and the plain elements. The RFC's own words are set in a serif face, and ours are not. */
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
  *,
  ::before,
  ::after {
    box-sizing: border-box;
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
    margin: 0;
    background: var(--paper);
    color: var(--ink);
    font: 0.9375rem/1.55 var(--sans);
    overflow-wrap: break-word;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  figure,
  pre {
    margin: 0;
  }
  h1,
  h2 {
    font-family: var(--serif);
    font-weight: 700;
    line-height: 1.2;
    text-wrap: balance;
  }
  h1 {
    font-size: clamp(1.6rem, 1.2rem + 1.8vw, 2.25rem);
    letter-spacing: -0.01em;
  }
  h2 {
    font-size: 1.4rem;
  }
  h3 {
    font-size: 1rem;
    font-weight: 600;
  }
  b,
  strong,
  .definitions dt,
  .moves summary {
    font-weight: 600;
  }
  a {
    color: var(--accent);
    text-decoration-thickness: 1px;
    text-decoration-color: color-mix(in srgb, currentColor 40%, transparent);
    text-underline-offset: 0.18em;
  }
  a:hover {
    text-decoration-color: currentColor;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  code,
  pre {
    font-family: var(--mono);
    font-size: var(--small);
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  summary {
    width: fit-content;
    cursor: pointer;
  }
  input,
  select,
  button {
    font: inherit;
  }
  input[type='search'],
  select,
  textarea {
    width: 100%;
    min-width: 0;
    height: 2.5rem;
    padding: 0 0.65rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    text-overflow: ellipsis;
  }
  textarea {
    display: block;
    height: auto;
    padding-block: 0.5rem;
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
  input {
    accent-color: var(--accent);
  }
  ::placeholder {
    color: var(--muted);
    opacity: 1;
  }
  button {
    height: 2.5rem;
    padding: 0 1rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--paper);
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
  }
  button:hover {
    filter: brightness(1.1);
  }
  /* A phone zooms in on a field whose text is smaller. */
  @media (pointer: coarse) {
    input[type='search'],
    select {
      font-size: 1rem;
    }
  }
`;
