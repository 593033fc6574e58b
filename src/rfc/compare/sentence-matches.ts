/** For each old sentence, the new ones that may be what became of it. */
import type { TextIndex } from '../language/text-index';
import {
  isAmong,
  isDistinctive,
  type Pause,
  type SentenceMatch,
  type Side,
  type SideUnit,
  withoutPointers,
} from './side';

/** Two sentences that share half of their words are taken for one. */
export const SAME_SENTENCE = 0.5;
/** Outside the sections that the old one's went to, it takes three quarters. */
export const SAME_ELSEWHERE = 0.75;
const MATCHES = 3;
/** A sentence that stands in more places than this says nothing of where its section went. */
const MAX_REPEATS = 12;
/** Bounds the work on a pair of any size. Only the few RFCs of hundreds of pages have more changed sentences. */
const MAX_LOOK_UPS = 3000;

export async function matchSentences(before: Side, after: Side, pause: Pause): Promise<void> {
  const changed: SideUnit[] = [];
  for (const old of before.units.filter(isDistinctive)) {
    const copies = after.copiesOf(old.text).map((item) => ({ item, score: 1 }));
    if (copies.length === 0) changed.push(old);
    else if (copies.length <= MAX_REPEATS) old.matches = copies;
  }
  const step = Math.max(1, changed.length / MAX_LOOK_UPS);
  for (const old of changed.filter((_, at) => at % step < 1)) {
    old.matches = matchesIn(after.index, old);
    await pause(old.text.length);
  }
}

export function matchesIn(index: TextIndex<SideUnit>, { text }: SideUnit): SentenceMatch[] {
  return index.likenessTo(withoutPointers(text)).best(MATCHES);
}

/** The match that is the old sentence itself, reworded or not. One where its section went comes first. */
export function sameSentence(old: SideUnit, found = old.matches ?? []): SentenceMatch | undefined {
  return (
    found.find(({ item, score }) => score >= SAME_SENTENCE && isAmong(item.node, old.node.wentTo)) ??
    found.find(({ score }) => score >= SAME_ELSEWHERE)
  );
}
