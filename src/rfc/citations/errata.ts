/** The errata that bear on a quotation. */
import type { PlacedErratum } from '../errata/place';
import type { Passage } from './nearest';
import type { Reading } from './readings';
import { findQuotation, quotableText } from './search';
import { verbatim } from '../language/wording';

/** So many tokens in a row do not recur by chance. */
const RUN = 5;

/** It quotes a run of the passage's words, and its corrected text no longer has that run. */
export function changesPassage(erratum: PlacedErratum, { sectionIndex, text }: Passage): boolean {
  if (!erratum.sectionIndexes.includes(sectionIndex)) return false;
  const [passage, original, corrected] = [
    verbatim(text),
    verbatim(erratum.original),
    verbatim(erratum.corrected),
  ];
  const length = Math.min(RUN, original.length, passage.length);
  const [quoted, kept] = [runsOf(original, length), runsOf(corrected, length)];
  return length > 0 && [...runsOf(passage, length)].some((run) => quoted.has(run) && !kept.has(run));
}

function runsOf(tokens: string[], length: number): Set<string> {
  return new Set(tokens.slice(length - 1).map((_, at) => tokens.slice(at, at + length).join(' ')));
}

/** The words are the erratum's correction, which someone has taken for the RFC's. */
export function correctsTo({ corrected }: PlacedErratum, readings: Reading[]): boolean {
  return findQuotation(quotableText([corrected]), readings) !== undefined;
}
