/** What a successor says of a section that went nowhere. */
import { rarityOf } from '../language/bm25';
import { pointsBack } from '../language/clauses/points-back';
import { stems } from '../language/terms';
import { RARITY } from '../language/text-index';
import { derived } from '../support/derived';
import {
  isAmong,
  type LinkedText,
  linked,
  type SectionNode,
  shareHeld,
  type Side,
  sentenceIndex,
} from './side';

/** "This specification obsoletes it", "The LSUB command was deprecated", "Removed support for compression". */
const RETIRES =
  /\b(?:obsoletes(?! \[?RFC)|deprecates|(?:is|are|was|were|been|as|now|of) '?(?:obsoleted?|deprecated)|(?:was|were|been) (?:removed|dropped|eliminated)|no longer (?:used|supported|defined|specified))\b|^(?:Removed|Dropped|Deprecated)\b/;
/** The sentence before says what. */
const RETIRES_IT = /\b(?:obsolete|deprecate)s (?:it|them)\b/;
const MAX_NOTICE_CHARACTERS = 800;
const CANDIDATES = 8;
/** A notice holds this much of the title that it is about, rare words weighing more. */
const NAMED = 2 / 3;
/** "General Header Fields" names nothing. One word of a title must be in this few of the successor's sentences. */
const RARE = { share: 0.04, sentences: 3 };

const noticesOf = derived(({ units }: Side) => {
  const notices = units.flatMap(({ kind, text, index, paragraph, node }, at) => {
    if (kind !== 'sentence' || !RETIRES.test(text)) return [];
    const needsLeadIn = index > paragraph[0] && (RETIRES_IT.test(text) || pointsBack(text));
    const whole = needsLeadIn ? `${units[at - 1]?.text} ${text}` : text;
    return whole.length <= MAX_NOTICE_CHARACTERS ? { node, text: whole } : [];
  });
  return sentenceIndex(notices);
});

/** The sentences that say that what a section's title names was given up, the likeliest first. */
export function noticesOn(after: Side, { section }: SectionNode): { node: SectionNode; text: string }[] {
  const notices = noticesOf(after);
  const terms = stems(section.title);
  const sentences = after.index.items.length;
  const least = rarityOf(Math.max(RARE.sentences, RARE.share * sentences), sentences);
  if (notices.items.length === 0 || terms.every((term) => after.index.rarity(term) < least)) return [];
  return notices
    .likenessTo(section.title, RARITY.sections)
    .best(CANDIDATES)
    .filter(({ index }) => shareHeld(terms, after.index, (term) => notices.count(term, index) > 0) >= NAMED)
    .map(({ item }) => item);
}

/** For a section that went nowhere, a notice that names it or a section around it. */
export function removalNotice(old: SectionNode, after: Side): LinkedText | undefined {
  if (old.wentTo.length > 0 || old.isBackMatter) return undefined;
  for (const node of old.path) {
    const [wentTo] = node.wentTo;
    // Of a section that lives on, only its own new text can say that its parts are gone.
    const notice = noticesOn(after, node).find((each) => !wentTo || isAmong(each.node, [wentTo]));
    if (notice || wentTo) return notice && linked(notice);
  }
  return undefined;
}
