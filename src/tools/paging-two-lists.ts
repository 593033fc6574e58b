/** Pages a reply that has two lists, so that the first page shows some of each. */
import { jsonSize, paginate } from './paging';
import type { ToolContext } from './tool';

/** With this and one item of the main list, a page is not yet full. */
const SIDE_CHARACTERS_ON_FIRST_PAGE = 14_000;

interface Lists<Main, Side> {
  main: Main[];
  side: Side[];
}

/** As much of `side` as its share of the first page holds comes first, then `main`, then the rest of `side`. */
export function paginateTwo<Main, Side>(
  context: ToolContext,
  { main, side }: Lists<Main, Side>,
  envelope: object,
): Lists<Main, Side> & { nextCursor?: string } {
  let room = SIDE_CHARACTERS_ON_FIRST_PAGE;
  const overflow = side.findIndex((item) => (room -= jsonSize(item)) < 0);
  const entries = side.map((item): Lists<Main, Side> => ({ main: [], side: [item] }));
  const at = overflow < 0 ? side.length : overflow;
  const sources = [
    ...entries.slice(0, at),
    ...main.map((item) => ({ main: [item], side: [] })),
    ...entries.slice(at),
  ];
  const { items, nextCursor } = paginate(context, sources, {
    envelope,
    present: (entry) => entry,
    size: (entry) => jsonSize(entry.main[0] ?? entry.side[0]),
  });
  return {
    main: items.flatMap((entry) => entry.main),
    side: items.flatMap((entry) => entry.side),
    nextCursor,
  };
}
