/** For each old sentence, the new ones that may be what became of it. */
import {
  isAmong,
  isTelling,
  type Pace,
  type Place,
  type Prose,
  type Sentence,
  withoutPointers,
} from './prose';

export interface Counterpart {
  sentence: Sentence;
  /** Their likeness: 1 for the same words. */
  score: number;
}

/** Best first. */
export type Counterparts = Map<Sentence, Counterpart[]>;

/** Two sentences that share half of their words are taken for one. */
export const SAME_SENTENCE = 0.5;
/** Outside the sections that the old one's went to, it takes three quarters. */
export const SAME_ELSEWHERE = 0.75;
const COUNTERPARTS = 3;
/** A sentence that stands in more places than this says nothing of where its section went. */
const MAX_REPEATS = 12;
/** Bounds the work on a pair of any size. Only the few RFCs of hundreds of pages have more changed sentences. */
const MAX_LOOK_UPS = 3000;

export async function findCounterparts(before: Prose, after: Prose, pace: Pace): Promise<Counterparts> {
  const counterparts: Counterparts = new Map();
  const changed: Sentence[] = [];
  for (const old of before.places.flatMap(({ sentences }) => sentences.filter(isTelling))) {
    const copies = after.copiesOf(old.text);
    if (copies.length === 0) changed.push(old);
    else if (copies.length <= MAX_REPEATS) {
      counterparts.set(
        old,
        copies.map((sentence) => ({ sentence, score: 1 })),
      );
    }
  }
  const step = Math.max(1, changed.length / MAX_LOOK_UPS);
  for (const old of changed.filter((_, at) => at % step < 1)) {
    const found = after.index.likenessTo(withoutPointers(old.text)).best(COUNTERPARTS);
    counterparts.set(
      old,
      found.map(({ item, score }) => ({ sentence: item, score })),
    );
    await pace(old.text.length);
  }
  return counterparts;
}

/** The counterpart that is the old sentence itself, reworded or not. One where its section went comes first. */
export function heirAmong(found: Counterpart[], wentTo: Place[] = []): Counterpart | undefined {
  return (
    found.find(({ sentence, score }) => score >= SAME_SENTENCE && isAmong(sentence.place, wentTo)) ??
    found.find(({ score }) => score >= SAME_ELSEWHERE)
  );
}
