import type { FC } from 'hono/jsx';
import type { Paging } from './fields';

const NEIGHBOURS = 1;

/** "Previous 1 … 6 7 8 … 31 Next" */
export const Pager: FC<Paging & { linkTo(page: number): string }> = ({ page, pageCount, linkTo }) => {
  if (pageCount === 1) return null;
  const numbers = Array.from({ length: pageCount }, (_, index) => index + 1).filter(
    (number) => number === 1 || number === pageCount || Math.abs(number - page) <= NEIGHBOURS,
  );
  return (
    <nav class="row pager" aria-label="Pages">
      {page > 1 && (
        <a class="button" rel="prev" href={linkTo(page - 1)}>
          Previous
        </a>
      )}
      {numbers.map((number, index) => (
        <>
          {number - (numbers[index - 1] ?? 0) > 1 && <span aria-hidden="true">…</span>}
          <a
            class="button"
            href={linkTo(number)}
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
          >
            {number}
          </a>
        </>
      ))}
      {page < pageCount && (
        <a class="button" rel="next" href={linkTo(page + 1)}>
          Next
        </a>
      )}
    </nav>
  );
};
