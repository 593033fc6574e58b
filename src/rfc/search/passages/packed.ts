/**
 * A document's collection as bytes, which are used where they lie: the length of a JSON header, the header, the lists
 * of numbers, and the passages' texts.
 */
import type { Document } from '../../document/document';
import { type IndexLists, type Numbers, TermIndex } from '../../language/term-index';
import { firstFrom } from '../../support/collections';
import type { Collection } from './collection';
import { type PassageLists, Passages } from './passage';

/** Raise this when passages are cut, or words stemmed, in another way: stored collections are then built again. */
export const PACKED_VERSION = 5;

interface Header {
  /** In alphabetical order, with spaces between. */
  terms: string;
  aliases: [string, string][];
  related: [string, string[]][];
  lists: [name: string, length: number, width: number][];
  textBytes: number;
}

/** `termIds` has the id of each of the header's terms, and `textStarts` the first byte of each passage. */
type Lists = IndexLists & PassageLists & Record<'termIds' | 'textStarts', Numbers>;

const WIDTH = Int32Array.BYTES_PER_ELEMENT;
const MAX_BYTES_PER_CHARACTER = 3;
const CUT_SHORT = 'The stored passage index is cut short.';
const decoder = new TextDecoder('utf-8', { fatal: false, ignoreBOM: true });

function aligned(bytes: number): number {
  return Math.ceil(bytes / WIDTH) * WIDTH;
}

export function pack({ passages, index, aliases, related }: Collection): Uint8Array {
  const encoder = new TextEncoder();
  const texts = Array.from({ length: index.size }, (_, at) => passages.textAt(at));
  const room = new Uint8Array(texts.reduce((sum, { length }) => sum + MAX_BYTES_PER_CHARACTER * length, 0));
  const textStarts = new Int32Array(texts.length + 1);
  let end = 0;
  texts.forEach(
    (text, at) => (textStarts[at + 1] = end += encoder.encodeInto(text, room.subarray(end)).written),
  );
  const terms = index.data.terms.toSorted();
  const { termAt, textAt } = index.data.lists;
  // Two of the three long lists nearly always fit in half the room.
  const isSmall = Math.max(terms.length, texts.length) <= 2 ** 16;
  const lists = Object.entries({
    ...index.data.lists,
    ...(isSmall && { termAt: new Uint16Array(termAt), textAt: new Uint16Array(textAt) }),
    ...passages.lists,
    termIds: new Int32Array(terms.map((term) => index.data.idOf(term) ?? 0)),
    textStarts,
  } satisfies Lists);
  const header = encoder.encode(
    JSON.stringify({
      terms: terms.join(' '),
      aliases: [...aliases],
      related: [...related],
      lists: lists.map(([name, list]) => [name, list.length, list.BYTES_PER_ELEMENT]),
      textBytes: end,
    } satisfies Header),
  );
  const parts = [
    Int32Array.of(header.length),
    header,
    ...lists.map(([, list]) => list),
    room.subarray(0, end),
  ];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + aligned(part.byteLength), 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), at);
    at += aligned(part.byteLength);
  }
  return bytes;
}

/** Throws if the bytes are cut short. */
export function unpack(document: Document, buffer: ArrayBuffer): Collection {
  let at = 0;
  const take = (bytes: number): number => {
    if (bytes < 0 || at + aligned(bytes) > buffer.byteLength) throw new Error(CUT_SHORT);
    return (at += aligned(bytes)) - aligned(bytes);
  };
  const [length = 0] = new Int32Array(buffer, take(WIDTH), 1);
  const header = JSON.parse(decoder.decode(new Uint8Array(buffer, take(length), length))) as Header;
  const lists = Object.fromEntries(
    header.lists.map(([name, count, width]) => [
      name,
      new (width === WIDTH ? Int32Array : Uint16Array)(buffer, take(count * width), count),
    ]),
  ) as unknown as Lists;
  const text = new Uint8Array(buffer, take(header.textBytes), header.textBytes);
  const textAt = (index: number): string =>
    decoder.decode(text.subarray(lists.textStarts[index], lists.textStarts[index + 1]));
  const terms = header.terms ? header.terms.split(' ') : [];
  const idOf = (term: string): number | undefined => {
    const place = firstFrom(terms, term);
    return terms[place] === term ? lists.termIds[place] : undefined;
  };
  return {
    title: document.front.title ?? '',
    passages: new Passages(lists, textAt, document.sections),
    index: new TermIndex({ terms, idOf, lists }),
    aliases: new Map(header.aliases),
    related: new Map(header.related),
  };
}
