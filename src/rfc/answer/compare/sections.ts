/** Where each section of an old document went. Its sentences, its vocabulary and its title all have a say. */
import { countInto, groupBy, tally } from '../../support/collections';
import { bestFirst, RARITY, type Scored, TextIndex } from '../../language/text-index';
import type { Counterpart, Place, Prose } from './prose';

/** The new place that is most like an old one. */
interface BestMatch extends Scored {
  /** How much of the old one's text it holds, from 0 to 1. */
  share: number;
  /** The places that hold a good part of the rest. */
  parts: number[];
}

/** Shorter sentences ("For example:") recur by chance. */
const MIN_SENTENCE_LENGTH = 30;
const SAME_SENTENCE = 0.55;
/** Counterparts this close to the best one share its vote. */
const TIE = 0.1;
const CANDIDATES = 5;
/** Of the subsections of where its parent went, a section is tried against so many. */
const MAX_SIBLINGS = 60;

const WEIGHTS = { sentences: 0.8, vocabulary: 1, title: 0.5, parent: 0.1, number: 0.03, intoRegistry: -0.45 };
const COPY_SCORE = WEIGHTS.sentences + WEIGHTS.vocabulary + WEIGHTS.title;
/** An equal title is nearly enough; so are half of the words with a few of the sentences. */
const SAME_SECTION = 0.52;
/** A further destination holds this much of the section, or this many sentences' worth of it. */
const PART = { share: 0.2, sentences: 3 };
/** A place that another old section fits this much better is that one's, unless text really moved there. */
const TAKEN = { factor: 2, unlessShare: 0.5 };
/** Words alone are enough for a new section that nothing else explains; fewer, under the same parent with a like title. */
const REWRITTEN = { anywhere: 0.33, inPlace: 0.2 };
/** "Priority" and "Prioritization" have different stems, but begin alike. */
const TITLE_WORD = /\b\p{L}{5}/gu;
/** A heading whose subsections scattered is given their destinations, up to so many. */
const MAX_SCATTERED = 8;
/** So few sentences over some subsections are only their introduction. */
const MAX_INTRODUCTION = 1;

/** For each old place, the new places that hold it now: the main one first. */
export function mapSections(before: Prose, after: Prose): number[][] {
  const matches = bestMatches(before, after);
  const highest = new Map<number, number>();
  for (const { index, score } of matches) highest.set(index, Math.max(score, highest.get(index) ?? 0));
  const destinations = matches.map(({ index, score, share, parts }) => {
    const isTaken = score * TAKEN.factor < (highest.get(index) ?? 0) && share < TAKEN.unlessShare;
    return score >= SAME_SECTION && !isTaken ? [index, ...parts] : parts;
  });
  followSubsections(before, after, destinations);
  pairRewritten(before, after, destinations);
  return destinations;
}

function bestMatches(before: Prose, after: Prose): BestMatch[] {
  const titles = new TextIndex(after.places, ({ section }) => section.title);
  const copies = findCopies(before, after);
  const copied = new Set(copies);
  const bodies = new TextIndex(after.places, (place) => (copied.has(place.index) ? '' : vocabularyOf(place)));
  const matches: BestMatch[] = [];
  for (const place of before.places) {
    const copy = copies[place.index];
    if (copy !== undefined) {
      matches.push({ index: copy, score: COPY_SCORE, share: 1, parts: [] });
      continue;
    }
    const counterparts = place.sentences
      .filter(({ length }) => length >= MIN_SENTENCE_LENGTH)
      .map((sentence) => closest(after.counterpartsOf(sentence, before)));
    const votes = countVotes(counterparts);
    const shareOf = (index: number): number => (votes.get(index) ?? 0) / (counterparts.length || 1);
    const title = titles.likenessTo(place.section.title, RARITY.sections);
    const body = bodies.likenessTo(vocabularyOf(place), RARITY.sections);
    const parentMatch = matches[place.parent ?? -1];
    const siblings =
      parentMatch && parentMatch.score >= SAME_SECTION ? after.places[parentMatch.index]?.children : [];
    const near = new Set(siblings?.slice(0, MAX_SIBLINGS));
    const likeliest = [...title.best(CANDIDATES), ...body.best(CANDIDATES)].map(({ index }) => index);

    const [best = { index: -1, score: 0 }] = [
      ...new Set([...votes.keys(), ...likeliest, ...near, place.index]),
    ]
      .flatMap((index) => after.places[index] ?? [])
      .map(({ index, section, registers }) => ({
        index,
        score:
          WEIGHTS.sentences * shareOf(index) +
          WEIGHTS.vocabulary * body.scoreOf(index) +
          WEIGHTS.title * (section.title === place.section.title ? 1 : title.scoreOf(index)) +
          WEIGHTS.parent * Number(near.has(index)) +
          WEIGHTS.intoRegistry * Number(registers && !place.registers) +
          WEIGHTS.number * Number(section.number === place.section.number),
      }))
      .sort(bestFirst);
    matches.push({ ...best, share: shareOf(best.index), parts: partsBeside(best.index, counterparts) });
  }
  return matches;
}

/** For each old place, the new one with the very same title and text, where there is just one of each. */
function findCopies(before: Prose, after: Prose): (number | undefined)[] {
  const [old, current] = [before, after].map(({ places }) =>
    groupBy(
      places.filter(({ sentences }) => sentences.length > 0),
      vocabularyOf,
    ),
  );
  const copies: number[] = [];
  for (const [text, [place, twin]] of old ?? []) {
    const [copy, another] = current?.get(text) ?? [];
    if (place && copy && !twin && !another) copies[place.index] = copy.index;
  }
  return copies;
}

function vocabularyOf({ section, sentences }: Place): string {
  return [section.title, ...sentences].join(' ');
}

function closest(counterparts: Counterpart[]): Counterpart[] {
  const least = Math.max(SAME_SENTENCE, (counterparts[0]?.score ?? 0) - TIE);
  return counterparts.filter(({ score }) => score >= least);
}

/** How many of the sentences each new place holds. A reworded sentence counts for less than a whole one. */
function countVotes(counterparts: Counterpart[][]): Map<number, number> {
  const votes = new Map<number, number>();
  for (const tied of counterparts) {
    for (const { place, score } of tied) countInto(votes, place.index, score / tied.length);
  }
  return votes;
}

/** Only sentences that the main destination lacks count: a twin section has not received them. */
function partsBeside(main: number, counterparts: Counterpart[][]): number[] {
  const elsewhere = counterparts.filter((tied) => tied.every(({ place }) => place.index !== main));
  return ranked(countVotes(elsewhere))
    .filter(
      ({ score }) => score >= PART.sentences || (score > 1 && score >= counterparts.length * PART.share),
    )
    .map(({ index }) => index);
}

function ranked(votes: Map<number, number>): Scored[] {
  return Array.from(votes, ([index, score]) => ({ index, score })).sort(bestFirst);
}

/** A section that its own words do not place went where its subsections did: to their parent, if they share one. */
function followSubsections(before: Prose, after: Prose, destinations: number[][]): void {
  for (const { index, children, sentences } of before.places.toReversed()) {
    const wentTo = [...new Set(children.flatMap((child) => destinations[child]?.[0] ?? []))];
    const own = destinations[index]?.[0];
    const hasText = sentences.length > MAX_INTRODUCTION;
    const stands = own !== undefined && (hasText || wentTo.some((child) => isWithin(after, child, own)));
    if (stands || wentTo.length === 0) continue;
    const [most] = ranked(tally(wentTo.flatMap((child) => after.places[child]?.parent ?? [])));
    const stayedTogether = most && most.score > 1 && most.score * 2 > wentTo.length;
    destinations[index] = stayedTogether ? [most.index] : wentTo.slice(0, MAX_SCATTERED);
  }
}

function isWithin({ places }: Prose, inner: number | undefined, outer?: number): boolean {
  while (inner !== undefined && inner !== outer) inner = places[inner]?.parent;
  return inner !== undefined;
}

/** "5.3 Stream Priority" became "5.3 Prioritization", and kept its subject but none of its sentences. */
function pairRewritten(before: Prose, after: Prose, destinations: number[][]): void {
  const claimed = new Set(destinations.flat());
  const subjectOf = ({ places }: Prose, place: Place): string =>
    [place, ...place.children.flatMap((child) => places[child] ?? [])].map(vocabularyOf).join(' ');
  const unexplained = after.places.filter(({ index }) => !claimed.has(index));
  const subjects = new TextIndex(unexplained, (place) => subjectOf(after, place));
  for (const place of before.places.filter(({ index }) => destinations[index]?.length === 0)) {
    const parentWentTo = destinations[place.parent ?? -1] ?? [undefined];
    const words = new Set(titleWords(place));
    const isInPlace = (other: Place): boolean =>
      parentWentTo.some((parent) => parent === other.parent) &&
      titleWords(other).some((word) => words.has(word));
    const match = subjects
      .likenessTo(subjectOf(before, place), RARITY.sections)
      .best(CANDIDATES)
      .flatMap(({ item, score }) =>
        score >= (isInPlace(item) ? REWRITTEN.inPlace : REWRITTEN.anywhere) ? item : [],
      )
      .find(({ index, registers }) => !claimed.has(index) && registers === place.registers);
    if (!match) continue;
    destinations[place.index] = [match.index];
    claimed.add(match.index);
  }
}

function titleWords({ section }: Place): string[] {
  return section.title.toLowerCase().match(TITLE_WORD) ?? [];
}
