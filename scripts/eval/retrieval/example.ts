/** A case as the fitter needs it: the retriever's own candidates and evidence, under weights that change. */
import { candidatesIn } from '../../../src/rfc/search/passages/candidates';
import type { Collection } from '../../../src/rfc/search/passages/collection';
import { evidenceFor } from '../../../src/rfc/search/passages/evidence';
import type { Passage } from '../../../src/rfc/search/passages/passage';
import { SPARE_CANDIDATES } from '../../../src/rfc/search/passages/retrieve';
import { soughtIn } from '../../../src/rfc/search/passages/sought';
import { PASSAGE, PRESENCE, WORD } from '../../../src/rfc/search/passages/weights';
import { weighted } from '../../../src/rfc/support/collections';
import type { Example } from './fit';

/** A candidate with less of the softmax than this moves no weight. */
const NEGLIGIBLE = 1e-3;

export function exampleOf(
  collection: Collection,
  text: string,
  weight: number,
  keep: (passage: Passage) => boolean,
  isRight: (passage: Passage) => boolean,
): Example {
  const sought = soughtIn(collection, text);
  const candidates = candidatesIn(collection, sought, SPARE_CANDIDATES, keep);
  const evidence = candidates.map(evidenceFor(collection, text, sought));
  let worths: number[] = [];
  return {
    weight,
    rights: candidates.map(isRight),
    scores() {
      worths = sought.map(({ traits }) => Math.exp(weighted(WORD, traits)));
      return evidence.map(({ presences, traits }) =>
        presences.reduce(
          (sum, presence, at) =>
            sum + (presence.around + presence.section && worths[at]! * weighted(PRESENCE, presence)),
          weighted(PASSAGE, traits),
        ),
      );
    },
    blame(slopes, add) {
      evidence.forEach(({ presences, traits }, candidate) => {
        const slope = slopes[candidate]!;
        if (Math.abs(slope) < NEGLIGIBLE) return;
        for (const [name, amount] of Object.entries(traits)) add(PASSAGE, name, slope * amount);
        presences.forEach((presence, at) => {
          const gain = slope * worths[at]! * weighted(PRESENCE, presence);
          if (gain === 0) return;
          for (const [name, amount] of Object.entries(presence))
            add(PRESENCE, name, slope * worths[at]! * amount);
          for (const [name, amount] of Object.entries(sought[at]!.traits)) add(WORD, name, gain * amount);
        });
      });
    },
  };
}
