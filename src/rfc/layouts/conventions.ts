/** What a document says of all its figures. */
import { passages } from '../document/blocks';
import type { Document } from '../document/document';
import type { Section } from '../document/model';
import { derived } from '../support/derived';

/** "the numbers in packet-format diagrams represent the length of the corresponding field, in octets" */
const SIZES_IN =
  /\bnumbers\b[^.]{0,80}\b(?:diagram|figure)s?\b[^.]{0,60}\b(?:length|size)s?\b[^.]{0,60}\bin (octets|bytes|bits)\b/;
const LITTLE_ENDIAN =
  /little[- ]?\s*endian|(?:least[- ]significant|low[- ]order)\s+(?:byte|octet|bit)\)?\s+first|\bLSB first/i;
const NETWORK_ORDER =
  /network\s+(?:byte\s+)?order|big[- ]?\s*endian|most[- ]significant\s+(?:byte|octet)\s+first/i;
const GENERAL =
  /\b(?:all|multi-?(?:byte|octet))\b[^.]{0,40}\b(?:fields|integers|numbers|values)\b|\bunless\b/i;

const textsOf = (sections: Section[]): string[] => sections.flatMap(({ blocks }) => [...passages(blocks)]);

/** The bits that a bare number under a box counts. */
export const unitOfSizes = derived(({ sections }: Document): number | undefined => {
  const [unit] = textsOf(sections).flatMap((text) => SIZES_IN.exec(text)?.[1] ?? []);
  return unit === undefined ? undefined : unit === 'bits' ? 1 : 8;
});

/** "a box like this represents one byte": its rulers then count bytes. */
export const drawsOctets = derived(({ sections }: Document): boolean =>
  textsOf(sections).some((text) =>
    /^represents one (?:byte|octet)|\bbox[^.]{0,20} represents (?:one|an?) (?:byte|octet)/.test(text),
  ),
);

/** Where a document speaks of another order, it takes a general statement of network order to outweigh that. */
const usesNetworkOrder = derived(({ sections }: Document): boolean => {
  const texts = textsOf(sections);
  if (!texts.some((text) => LITTLE_ENDIAN.test(text))) return true;
  const general = texts.flatMap((text) => text.split(/\.\s/)).filter((sentence) => GENERAL.test(sentence));
  return (
    general.some((sentence) => NETWORK_ORDER.test(sentence)) &&
    !general.some((sentence) => LITTLE_ENDIAN.test(sentence))
  );
});

export function isInNetworkOrder(document: Document, section: Section): boolean {
  const own = textsOf([section]).join(' ');
  return !LITTLE_ENDIAN.test(own) && (NETWORK_ORDER.test(own) || usesNetworkOrder(document));
}
