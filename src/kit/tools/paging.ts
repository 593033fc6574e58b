/** Keeps every reply within what clients take, by pages of whole items. */
import { Refusal, quoteValue } from '../../platform/errors';
import { shortHash } from '../../rfc/support/short-hash';
import { MODEL_VERSION } from '../../rfc/document/document';
import type { ToolContext } from './tool';

export const MAX_REPLY_CHARACTERS = 40_000;
/** No single item may be larger than this, so that it fits on a page with any envelope. */
export const MAX_ITEM_CHARACTERS = 24_000;
/** For the cursor, the list's own name, and a note that is added once it is known that there is a next page. */
const RESERVED_CHARACTERS = 600;

/** With this and one item of the main list, a page is not yet full. */
const SIDE_CHARACTERS_ON_FIRST_PAGE = 14_000;

interface PageOptions<Source, Item> {
  /** The other fields of the reply, which take their share of the page. */
  envelope: object;
  /** Called only for what comes on this page, in order, and for one more. */
  present(source: Source, isFirst: boolean): Item;
  /** The characters that an item adds to the reply; its JSON by default. */
  size?(item: Item): number;
  limit?: number;
}

export function jsonSize(value: unknown): number {
  return JSON.stringify(value).length + 1;
}

/** The page of `sources` that the call's `cursor` argument points to. */
export function paginate<Source, Item>(
  context: ToolContext,
  sources: readonly Source[],
  options: PageOptions<Source, Item>,
): { items: Item[]; nextCursor?: string } {
  const { envelope, present, size = jsonSize, limit = Infinity } = options;
  const start = readCursor(context, sources.length);
  const items: Item[] = [];
  let room = MAX_REPLY_CHARACTERS - RESERVED_CHARACTERS - jsonSize(envelope);
  while (start + items.length < sources.length && items.length < limit) {
    const item = present(sources[start + items.length] as Source, items.length === 0);
    room -= size(item);
    if (room < 0 && items.length > 0) break;
    items.push(item);
  }
  const end = start + items.length;
  return { items, nextCursor: end < sources.length ? cursorAt(context, end, sources.length) : undefined };
}

type NamedLists = Record<string, unknown[]>;

/** Pages several lists of one reply as if they were one, in the order of `parts`, where a list may come in pieces. */
export function paginateLists<Named extends NamedLists>(
  context: ToolContext,
  parts: [Named, ...Partial<Named>[]],
  envelope: object,
): Named & { nextCursor?: string } {
  const entries = parts.flatMap((part) =>
    Object.entries(part as NamedLists).flatMap(([name, list]) => list.map((item) => ({ name, item }))),
  );
  const size = ({ item }: (typeof entries)[number]): number => jsonSize(item);
  const { items, nextCursor } = paginate(context, entries, { envelope, present: (entry) => entry, size });
  const onPage = (list: string): unknown[] =>
    items.filter(({ name }) => name === list).map(({ item }) => item);
  return {
    ...(Object.fromEntries(Object.keys(parts[0]).map((name) => [name, onPage(name)])) as Named),
    nextCursor,
  };
}

/** Cuts a side list in two: what comes before the main list, so that the first page shows some of each, and the rest. */
export function splitSideList<Item>(side: Item[]): [Item[], Item[]] {
  const first = firstThatFit(side, SIDE_CHARACTERS_ON_FIRST_PAGE);
  return [first, side.slice(first.length)];
}

/** An offset, and a checksum that ties it to this call and this result. It guards against mistakes only. */
function cursorAt({ request }: ToolContext, offset: number, total: number): string {
  const { cursor, limit, detail, ...selection } = request.args;
  return `${offset}-${shortHash(JSON.stringify([request.tool, selection, MODEL_VERSION, offset, total]))}`;
}

/** Where the call's page starts, for a tool that reads no more than the page. `paginate` then checks the cursor. */
export function offsetOf({ request }: ToolContext): number {
  return Number(/^\d{1,7}/.exec(String(request.args.cursor))?.[0] ?? 0);
}

function readCursor(context: ToolContext, total: number): number {
  const { cursor } = context.request.args;
  if (cursor === undefined) return 0;
  const offset = Number.parseInt(String(cursor), 10);
  if (offset > 0 && cursor === cursorAt(context, offset, total)) return offset;
  throw new Refusal(
    'bad_argument',
    `The cursor ${quoteValue(cursor)} does not belong to this call, or the result has changed. Send the nextCursor of the page before with the same other arguments, or no cursor to start again.`,
  );
}

/** As many from the start as fit in `room`. */
export function firstThatFit<Part>(parts: Part[] = [], room: number): Part[] {
  let left = room;
  return parts.filter((part) => (left -= jsonSize(part)) >= 0);
}
