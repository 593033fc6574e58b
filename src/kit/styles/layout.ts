/** The frame of every page, an RFC's heading and tabs, and its outline. */
import { css } from './css';

export const LAYOUT = css`
  .frame {
    width: 100%;
    max-width: 74rem;
    margin-inline: auto;
    padding-inline: clamp(1rem, 4vw, 2rem);
  }
  main {
    flex: 1;
    padding-block: clamp(1rem, 3vw, 2rem) 4rem;
  }
  .column,
  .reading {
    max-width: 50rem;
  }
  .column {
    margin-inline: auto;
  }
  .lede {
    color: var(--muted);
    font-size: 1.0625rem;
    /* On a phone, the answer needs its room. */
    @media (max-width: 40rem) {
      main:has(#verdict) & {
        display: none;
      }
    }
  }
  .masthead {
    --control: 2.25rem;
    padding-block: 0.6rem;
    border-bottom: 1px solid var(--rule);
    nav {
      flex: 1;
      gap: 0 1.1rem;
      font-size: 0.875rem;
      @media (max-width: 66rem) {
        flex-basis: 100%;
        order: 1;
      }
    }
    form {
      flex: 1 1 0;
      max-width: 18rem;
      min-width: 0;
    }
  }
  .masthead .brand {
    color: inherit;
    font: 600 1em var(--sans);
    text-decoration: none;
    @media (max-width: 30rem) {
      &:has(~ form) span {
        position: absolute;
        clip-path: inset(50%);
      }
    }
  }
  .colophon {
    padding-block: 1.5rem;
    border-top: 1px solid var(--rule);
  }
  .standing {
    position: sticky;
    top: 0;
    z-index: 1;
    box-shadow: 0 0 0 0.25rem var(--paper);
    /* With many successors or on a low screen, it would hide the text. */
    max-height: calc(var(--top) - 0.5rem);
    overflow-y: auto;
  }
  /* What is scrolled to must not end up under it. */
  html:has(.standing) {
    --top: 5rem;
  }
  .row.tabs {
    gap: 0 clamp(0.7rem, 3vw, 1.75rem);
    margin-bottom: 1.5rem;
    border-bottom: 1px solid var(--rule);
    font-size: clamp(var(--small), 3.5vw, 0.9375rem);
  }
  :is(.masthead nav, .tabs) a {
    padding-block: 0.3rem;
    color: var(--muted);
    text-decoration: none;
    &:is(:hover, [aria-current]) {
      box-shadow: 0 2px var(--accent);
      color: var(--ink);
    }
  }

  /* The outline stands beside the text on a wide screen, and below it on a narrow one. */
  .with-outline {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3rem;
    @media (min-width: 62rem) {
      grid-template-columns: minmax(0, 1fr) 18.5rem;
    }
  }
  .outline {
    --control: 2rem;
    font-size: var(--small);
    line-height: 1.35;
    @media (min-width: 62rem) {
      position: sticky;
      top: var(--top);
      grid-area: 1 / 2 / span 3;
      align-self: start;
      max-height: calc(100vh - var(--top) - 1rem);
      padding-inline: 0.25rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }
    ol {
      padding: 0;
      list-style: none;
    }
    ol ol {
      margin-left: 0.7rem;
      border-left: 1px solid var(--rule);
    }
    li a {
      display: flex;
      align-items: start;
      gap: 0.5rem;
      padding: 0.32rem 0.5rem;
      color: inherit;
      outline-offset: -2px;
      &[aria-current] {
        box-shadow: inset 2px 0 var(--accent);
        color: var(--accent);
      }
    }
    .number {
      min-width: 1.1rem;
    }
    .title {
      flex: 1;
      min-width: 0;
    }
  }
  /* On a narrow screen the way to it is always at hand; on a wide one, only a keyboard needs it. */
  .to-outline {
    position: fixed;
    right: 0.75rem;
    bottom: 0.75rem;
    z-index: 1;
    @media (min-width: 62rem) {
      &:not(:focus) {
        clip-path: inset(50%);
      }
    }
  }
  .skip {
    position: absolute;
    z-index: 2;
    &:not(:focus) {
      clip-path: inset(50%);
    }
  }
`;
