/** The first, quick step: the passages that are worth weighing, by the rarity of the words in and around them. */
import type { Collection } from './collection';
import type { Passage } from './passage';
import type { Sought } from './sought';

/** A word beside a passage counts for half of one in it. */
const BESIDE = 0.5;

/** Each has a word in its paragraph, its lead-in, its list or its section's title. */
export function candidatesIn(
  { passages, sections }: Collection,
  sought: Sought[],
  limit: number,
  keep: (passage: Passage) => boolean,
): Passage[] {
  const inPassage = new Float32Array(passages.length);
  const inParagraph = new Float32Array(passages.length);
  const inSection = new Float32Array(sections.length);
  for (const { holders, fullness, rarity, traits } of sought) {
    if (traits.pair && sought.some((other) => !other.traits.pair)) continue;
    let last: Passage | undefined;
    for (let at = 0; at < holders.length; at++) {
      const worth = rarity * (fullness[at] ?? 0);
      const passage = passages[holders[at] ?? 0];
      if (!passage || passage === last) continue;
      const { index, from, sectionIndex, leadIn } = passage;
      add(inPassage, index, worth);
      if (from !== last?.from) add(inParagraph, from, worth);
      if (leadIn && leadIn !== last?.leadIn) add(inPassage, leadIn.index, BESIDE * worth);
      if (sectionIndex !== last?.sectionIndex) add(inSection, sectionIndex, worth);
      last = passage;
    }
  }
  const found: Passage[] = [];
  const scores: number[] = [];
  let least = 0;
  sections.forEach(({ from, to }, sectionIndex) => {
    const around = inSection[sectionIndex] ?? 0;
    const title = inPassage[from] ?? 0;
    for (let index = from; around > 0 && index < to; index++) {
      const passage = passages[index] as Passage;
      const leadIn = passage.leadIn ? (inParagraph[passage.leadIn.from] ?? 0) : 0;
      const close = (inPassage[index] ?? 0) + BESIDE * ((inParagraph[passage.from] ?? 0) + leadIn + title);
      const score = close + BESIDE * around;
      if (close === 0 || score <= least || !keep(passage)) continue;
      const place = scores.findLastIndex((other) => other >= score) + 1;
      scores.splice(place, 0, score);
      found.splice(place, 0, passage);
      if (found.length <= limit) continue;
      found.pop();
      least = scores.pop() ?? 0;
    }
  });
  return found;
}

function add(scores: Float32Array, index: number, worth: number): void {
  scores[index] = (scores[index] ?? 0) + worth;
}
