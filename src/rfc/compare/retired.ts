/** What a successor says of a section that went nowhere. */
import { paragraphTexts } from '../document/blocks';
import { rarityOf } from '../language/bm25';
import { splitSentences } from '../language/sentences';
import { stems } from '../language/terms';
import { RARITY, TextIndex } from '../language/text-index';
import { derived } from '../support/derived';
import {
  type Destinations,
  isAmong,
  isApart,
  shareHeld,
  type Linked,
  linked,
  pathOf,
  type Place,
  type Prose,
  withoutPointers,
} from './prose';

/** A passage that says that something was given up. */
interface Notice {
  place: Place;
  text: string;
}

/** "This specification obsoletes it", "The LSUB command was deprecated", "Removed support for compression". */
const RETIRES =
  /\b(?:obsoletes(?! \[?RFC)|deprecates|(?:is|are|was|were|been|as|now|of) '?(?:obsoleted?|deprecated)|(?:was|were|been) (?:removed|dropped|eliminated)|no longer (?:used|supported|defined|specified))\b|^(?:Removed|Dropped|Deprecated)\b/;
/** "obsoletes it", "This usage is deprecated": the sentence before says what. */
const POINTS_BACK =
  /^(?:It|They|Th(?:is|ese)(?! document| specification))\b|\b(?:obsolete|deprecate)s (?:it|them)\b/;
const MAX_NOTICE_CHARACTERS = 800;
const CANDIDATES = 8;
/** A notice holds this much of the title that it is about, rare words weighing more. */
const NAMED = 2 / 3;

/** "General Header Fields" names nothing. One word of a title must be in this few of the successor's sentences. */
const RARE = { share: 0.04, sentences: 3 };

const indexOf = derived(
  ({ places }: Prose) => new TextIndex(places.flatMap(noticesIn), ({ text }) => withoutPointers(text)),
);

/** The notices that name a section's title, the likeliest first. */
export function noticesOn(after: Prose, { section: { title } }: Place): Notice[] {
  const notices = indexOf(after);
  if (notices.items.length === 0) return [];
  const sentences = after.index.items.length;
  const least = rarityOf(Math.max(RARE.sentences, RARE.share * sentences), sentences);
  const terms = stems(title);
  if (terms.every((term) => after.index.rarity(term) < least)) return [];
  return notices
    .likenessTo(title, RARITY.sections)
    .best(CANDIDATES)
    .filter(({ index }) => shareHeld(terms, after.index, (term) => notices.count(term, index) > 0) >= NAMED)
    .map(({ item }) => item);
}

/** For a section that went nowhere, a notice that names it or a section around it. */
export function explainLoss(old: Place, after: Prose, destinations: Destinations): Linked | undefined {
  if (destinations[old.index]?.length || isApart(old)) return undefined;
  for (const place of pathOf(old)) {
    const [wentTo] = destinations[place.index] ?? [];
    // Of a section that lives on, only its own new text can say that its parts are gone.
    const notice = noticesOn(after, place).find((each) => !wentTo || isAmong(each.place, [wentTo]));
    if (notice || wentTo) return notice && linked(notice);
  }
  return undefined;
}

function noticesIn(place: Place): Notice[] {
  return paragraphTexts(place.section.blocks)
    .filter((paragraph) => RETIRES.test(paragraph))
    .flatMap((paragraph) =>
      splitSentences(paragraph).flatMap(({ text: own, start }, at, sentences) => {
        const from = POINTS_BACK.test(own) ? (sentences[at - 1]?.start ?? start) : start;
        const text = paragraph.slice(from, start + own.length);
        return RETIRES.test(own) && text.length <= MAX_NOTICE_CHARACTERS ? { place, text } : [];
      }),
    );
}
