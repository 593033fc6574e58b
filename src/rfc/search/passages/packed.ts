/**
 * A document's collection as bytes, which are read back ten times faster than it is built: the length of a JSON
 * header, the header, and the lists of numbers, each of 32 bits.
 */
import type { Document, Requirement } from '../../document/document';
import { Concordance } from '../../language/concordance';
import type { Collection, CutSource } from './collection';
import type { Passage } from './passage';

/** Raise this when passages are cut, or words stemmed, in another way: stored collections are then built again. */
export const PACKED_VERSION = 1;

interface Header {
  texts: string[];
  sections: CutSource[];
  stems: string[];
  aliases: [string, string[]][];
  related: [string, string[][]][];
  lengths: number[];
}

const KINDS: Passage['kind'][] = ['title', 'sentence', 'grammar', 'fragment'];
const NUMBERS_PER_PASSAGE = 6;
const WIDTH = Int32Array.BYTES_PER_ELEMENT;
const NO_REQUIREMENTS: Requirement[] = [];

function aligned(bytes: number): number {
  return Math.ceil(bytes / WIDTH) * WIDTH;
}

export function pack({ requirements }: Document, collection: Collection): Uint8Array {
  const { passages, sections, concordance, aliases, related } = collection;
  const holders = new Map(
    passages.flatMap(({ index, requirements }) => requirements.map((each) => [each, index])),
  );
  const { stems, lists: ofWords } = concordance.parts();
  const lists = [
    Int32Array.from(
      passages.flatMap(({ sectionIndex, kind, leadIn, from, to, introducesUntil }) => [
        ...[sectionIndex, KINDS.indexOf(kind), leadIn?.index ?? -1],
        ...[from, to, introducesUntil],
      ]),
    ),
    Int32Array.from(requirements, (each) => holders.get(each) ?? -1),
    ...ofWords,
  ];
  const header = new TextEncoder().encode(
    JSON.stringify({
      texts: passages.map(({ text }) => text),
      ...{ sections, stems, aliases: [...aliases], related: [...related] },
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
export function unpack({ requirements }: Document, buffer: ArrayBuffer): Collection {
  const [length = 0] = new Int32Array(buffer, 0, 1);
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, WIDTH, length))) as Header;
  // A copy, so that the header's bytes are not kept with the lists.
  const numbers = buffer.slice(WIDTH + aligned(length));
  let at = 0;
  const [ofPassages = [], holders = [], ...ofWords] = header.lengths.map(
    (count) => new Int32Array(numbers, ((at += count) - count) * WIDTH, count),
  );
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
    });
  });
  requirements.forEach((requirement, index) => {
    const holder = passages[holders[index] ?? -1];
    if (holder) holder.requirements = [...holder.requirements, requirement];
  });
  return {
    passages,
    sections: header.sections,
    concordance: new Concordance({ stems: header.stems, lists: ofWords }),
    aliases: new Map(header.aliases),
    related: new Map(header.related),
  };
}
