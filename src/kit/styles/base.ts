/** Colours, type and the plain elements. The RFC's own words are set in a serif face, and ours are not. */
import { css } from './css';

export const BASE = css`
  :root {
    --paper: #fcfbf8;
    --raised: #ffffff;
    --sunken: #f3f1eb;
    --ink: #1f2328;
    --muted: #5c626b;
    --rule: #e2dfd6;
    --edge: #8b8f96;
    --accent: #1d5a8a;
    --accent-wash: #e8f0f6;
    --must: #a12a22;
    --must-wash: #fbecea;
    --should: #7d5200;
    --should-wash: #faf1da;
    --may: #22663f;
    --may-wash: #e7f3ea;
    --found: #fdf0b0;
    --removed: #fbd9d5;
    --added: #cdebd3;
    --sans: Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif;
    --serif: Charter, 'Charis SIL', 'Sitka Text', Cambria, 'Noto Serif', Georgia, serif;
    --mono: ui-monospace, 'SF Mono', 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    --small: 0.8125rem;
    --radius: 0.5rem;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --paper: #15181c;
      --raised: #1c2026;
      --sunken: #22272e;
      --ink: #e5e3de;
      --muted: #a2a8b1;
      --rule: #2f353d;
      --edge: #6f7782;
      --accent: #8cbfe8;
      --accent-wash: #1c2b39;
      --must: #f4a199;
      --must-wash: #37201f;
      --should: #e6c170;
      --should-wash: #2f2816;
      --may: #8fd0a6;
      --may-wash: #1a2e22;
      --found: #403816;
      --removed: #5a2a27;
      --added: #1f4a2f;
    }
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
  strong {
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
  select {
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
