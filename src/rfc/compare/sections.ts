/** Where each section of an old document went. */
import { allBlocks } from '../document/blocks';
import { letters } from '../language/wording';
import { countInto } from '../support/collections';
import { type Candidate, chancesOf, choose, type Clues } from './choice';
import { type Counterparts, SAME_SENTENCE } from './counterparts';
import { type Destinations, isApart, type Place, type Prose } from './prose';

/** A further destination holds two sentences nearly whole or three by half; of a short section, two that are a fifth. */
const PART = { sentences: 1.5, share: 0.2 };
/** So that the entry of a section fits on a page. */
const MAX_DESTINATIONS = 24;

export function mapSections(
  before: Prose,
  candidates: (Place | Candidate<Place>[])[],
  counterparts: Counterparts,
  weights: Clues,
): Destinations {
  const destinations = before.places.map((old) => {
    const found = candidates[old.index] ?? [];
    if (!Array.isArray(found)) return [found];
    const main = choose(chancesOf(found, weights), 1 / 2);
    return main ? [...new Set([main, ...partsOf(old, main, counterparts)])] : [];
  });
  // A bare heading whose words do not place it went where its subsections did.
  for (const { index, children, sentences } of before.places.toReversed()) {
    if (sentences.length > 0 || destinations[index]?.length) continue;
    destinations[index] = [...new Set(children.flatMap((child) => destinations[child.index]?.[0] ?? []))];
  }
  return destinations.map((places) => places.slice(0, MAX_DESTINATIONS));
}

/** For each old place, how likely each new one is to be its main destination. */
export function sectionChances(
  candidates: (Place | Candidate<Place>[])[],
  weights: Clues,
): Map<Place, number>[] {
  return candidates.map((found) =>
    Array.isArray(found) ? chancesOf(found, weights) : new Map([[found, 1]]),
  );
}

/** The other places that received its sentences, the fullest first. */
function partsOf(old: Place, main: Place, counterparts: Counterparts): Place[] {
  const received = new Map<Place, number>();
  const lookedUp = old.sentences.filter((sentence) => counterparts.has(sentence));
  for (const sentence of lookedUp) {
    const same = counterparts.get(sentence)?.filter(({ score }) => score >= SAME_SENTENCE) ?? [];
    // A twin of the main destination has not received what that one holds too.
    if (same[0] && !same.some(({ sentence: { place } }) => place === main)) {
      countInto(received, same[0].sentence.place, same[0].score);
    }
  }
  const needed = Math.min(PART.sentences, lookedUp.length * PART.share);
  const parts = [...received].filter(([, count]) => count > 1 && count >= needed).sort((a, b) => b[1] - a[1]);
  const headings = headingsIn(old);
  const promoted = [
    ...new Set([...received.keys(), ...main.children, ...(main.parent?.children ?? [])]),
  ].filter(({ name }) => headings.has(name));
  return [...parts.map(([place]) => place), ...promoted].filter((place) => isApart(old) || !isApart(place));
}

/** What a section sets off without a number, and a successor may make a section of: "only-if-cached", "Reset Generation". */
function headingsIn({ section }: Place): Set<string> {
  const texts = [...allBlocks(section.blocks)].flatMap((block) => {
    if (block.type === 'list') return block.items.flatMap(({ term }) => term ?? []);
    return block.type === 'text' && !/[.:]$/.test(block.text) ? block.text : [];
  });
  return new Set(texts.map(letters));
}
