/** The passages that bear most on some words. docs/search.md says how they are ranked. */
import type { Document } from '../../document/document';
import { weighted } from '../../support/collections';
import { candidatesIn } from './candidates';
import { type Collection, collectionOf } from './collection';
import { ABSENT, evidenceFor } from './evidence';
import type { Passage } from './passage';
import { type Sought, soughtIn } from './sought';
import { PASSAGE, PRESENCE, WORD } from './weights';

export interface Retrieved {
  passage: Passage;
  /** From 0 to 1: its strength, against the most that these words could give. */
  score: number;
  /** The logarithm of its odds against the others: 1 more is about three times as likely to be the answer. */
  strength: number;
  /** The query's words, in lower case, that it holds itself, in any form or as a synonym. */
  words: string[];
}

export interface Options {
  limit?: number;
  /** How many more are weighed. */
  spare?: number;
  keep?: (passage: Passage) => boolean;
}

/** Beyond the limit. Twice as many find no more answers. */
export const SPARE_CANDIDATES = 40;

/** About a short question's. A word or two are all that was asked, so they too outweigh what kind of passage it is. */
const LEAST_WORTH = 4;

const positive = (weights: object): number => Object.values(weights).reduce((a, b) => a + Math.max(0, b), 0);

/** Best first. A section's title counts for its passages, and is none itself unless it states a rule. */
export function retrieve(document: Document, text: string, options: Options = {}): Retrieved[] {
  return retrieverOf(document, text)(options);
}

/** For several selections of passages on the same words. Their scores can be compared. */
export function retrieverOf(document: Document, text: string): (options: Options) => Retrieved[] {
  const collection = collectionOf(document);
  const sought = soughtIn(collection, text);
  return ({ keep, ...counts }) =>
    rank(collection, text, sought, {
      ...counts,
      keep: (passage) =>
        (passage.kind !== 'title' || passage.requirements.length > 0) && (keep?.(passage) ?? true),
    });
}

export function rank(collection: Collection, text: string, sought: Sought[], options: Options): Retrieved[] {
  const { limit = 10, spare = SPARE_CANDIDATES, keep = () => true } = options;
  const fitted = sought.map(({ traits }) => Math.exp(weighted(WORD, traits)));
  const worths = fitted.map((worth) => worth * Math.max(1, LEAST_WORTH / positive(fitted)));
  const most = positive(PASSAGE) + positive(PRESENCE) * positive(worths);
  const evidenceOf = evidenceFor(collection, text, sought);
  return candidatesIn(collection, sought, limit + spare, keep)
    .map((passage): Retrieved => {
      const { presences, traits } = evidenceOf(passage);
      let strength = weighted(PASSAGE, traits);
      const words = new Set<string>();
      presences.forEach((presence, at) => {
        if (presence === ABSENT) return;
        strength += (worths[at] ?? 0) * weighted(PRESENCE, presence);
        if (presence.held > 0) for (const word of sought[at]?.words ?? []) words.add(word);
      });
      return { passage, strength, score: Math.max(0, strength / most), words: [...words] };
    })
    .sort((a, b) => b.strength - a.strength || a.passage.index - b.passage.index)
    .slice(0, limit);
}
