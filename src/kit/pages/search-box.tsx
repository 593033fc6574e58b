import type { FC, PropsWithChildren } from 'hono/jsx';

/** `children` are further fields of the form. */
export const SearchBox: FC<PropsWithChildren<{ query?: string }>> = ({ query, children }) => (
  <form class="flow" role="search" action="/search" autocomplete="off">
    <div class="search-row">
      <input
        type="search"
        name="q"
        value={query}
        aria-label="RFC number or words to search for"
        placeholder="RFC number or words"
        required
      />
      <button>Search</button>
    </div>
    {children}
  </form>
);
