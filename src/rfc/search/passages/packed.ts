/**
 * A document's collection as bytes, which are read back ten times faster than it is built: the length of a JSON
 * header, the header, and the lists of numbers, each of 32 bits.
 */
import type { Document, Requirement } from '../../document/document';
import { TextIndex } from '../../language/text-index';
import { type CollectedSection, type Collection, withRequirements } from './collection';
import type { Passage } from './passage';

/** Raise this when passages are cut, or words stemmed, in another way: stored collections are then built again. */
export const PACKED_VERSION = 3;

interface Header {
  texts: string[];
  sections: CollectedSection[];
  terms: string[];
  aliases: [string, string][];
  related: [string, string[]][];
  lengths: number[];
}

const KINDS: Passage['kind'][] = ['title', 'sentence', 'grammar', 'fragment'];
const NUMBERS_PER_PASSAGE = 7;
const WIDTH = Int32Array.BYTES_PER_ELEMENT;
const CUT_SHORT = 'The stored passage index is cut short.';
const NO_REQUIREMENTS: Requirement[] = [];

function aligned(bytes: number): number {
  return Math.ceil(bytes / WIDTH) * WIDTH;
}

export function pack(collection: Collection): Uint8Array {
  const { passages, sections, index, aliases, related } = collection;
  const { terms, starts, termAt, places, offsets } = index.data;
  const ofPassages = passages.flatMap(({ sectionIndex, kind, leadIn, from, to, introducesUntil, unit }) => [
    ...[sectionIndex, KINDS.indexOf(kind), leadIn?.index ?? -1],
    ...[from, to, introducesUntil, unit],
  ]);
  const lists = [Int32Array.from(ofPassages), starts, termAt, places, offsets];
  const header = new TextEncoder().encode(
    JSON.stringify({
      texts: passages.map(({ text }) => text),
      ...{ sections, terms, aliases: [...aliases], related: [...related] },
      lengths: lists.map(({ length }) => length),
    } satisfies Header),
  );
  let at = WIDTH + aligned(header.length);
  const bytes = new Uint8Array(lists.reduce((sum, list) => sum + list.byteLength, at));
  new Int32Array(bytes.buffer)[0] = header.length;
  bytes.set(header, WIDTH);
  for (const list of lists) {
    new Int32Array(bytes.buffer, at).set(list);
    at += list.byteLength;
  }
  return bytes;
}

/** Throws if the bytes are cut short. */
export function unpack(document: Document, buffer: ArrayBuffer): Collection {
  const length = buffer.byteLength < WIDTH ? -1 : new DataView(buffer).getInt32(0, true);
  if (length < 0 || WIDTH + length > buffer.byteLength) throw new Error(CUT_SHORT);
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, WIDTH, length))) as Header;
  // A copy, so that the header's bytes are not kept with the lists.
  const numbers = buffer.slice(WIDTH + aligned(length));
  if (header.lengths.reduce((a, b) => a + b) * WIDTH !== numbers.byteLength) throw new Error(CUT_SHORT);
  let at = 0;
  const [ofPassages, starts, termAt, places, offsets] = header.lengths.map(
    (count) => new Int32Array(numbers, ((at += count) - count) * WIDTH, count),
  ) as [Int32Array, Int32Array, Int32Array, Int32Array, Int32Array];
  const passages: Passage[] = [];
  header.texts.forEach((text, index) => {
    const first = index * NUMBERS_PER_PASSAGE;
    const leadIn = ofPassages[first + 2] ?? -1;
    passages.push({
      index,
      sectionIndex: ofPassages[first] ?? 0,
      text,
      kind: KINDS[ofPassages[first + 1] ?? 0] ?? 'fragment',
      requirements: NO_REQUIREMENTS,
      leadIn: leadIn < 0 ? undefined : passages[leadIn],
      from: ofPassages[first + 3] ?? 0,
      to: ofPassages[first + 4] ?? 0,
      introducesUntil: ofPassages[first + 5] ?? 0,
      unit: ofPassages[first + 6] ?? 0,
    });
  });
  const index = new TextIndex(passages, { terms: header.terms, starts, termAt, places, offsets });
  const [aliases, related] = [new Map(header.aliases), new Map(header.related)];
  const title = document.front.title ?? '';
  return withRequirements({ title, passages, sections: header.sections, index, aliases, related }, document);
}
