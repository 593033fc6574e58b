/** The sentences in which a rule without a pair may live on, each with what speaks for it. */
import { stems } from '../language/terms';
import type { Candidate } from './choice';
import { type Counterparts, heirAmong, SAME_SENTENCE } from './counterparts';
import { clauseOf, type Rule, sentenceOf } from './rules';
import {
  type Destinations,
  isAmong,
  isApart,
  type Place,
  type Prose,
  type Sentence,
  shareHeld,
  withoutPointers,
} from './prose';

/** A rule wrongly taken for gone costs more than a sentence read in vain, so one chance in three is enough. */
export const WORTH_READING = 1 / 3;
/** From the whole successor, and as many again from where the rule's section went. */
const CANDIDATES = 6;
/** A part of a section may have gone to a runner-up. */
const LIKELY_SECTIONS = 4;
/** Of the sentences where its section went, only so many are tried. */
const MAX_NEIGHBOURS = 200;
const MAX_PARAGRAPH_CHARACTERS = 600;
/** What is left of a keyword: "ought to", "needs to", "is encouraged to". */
const MODAL =
  /\b(?:must|shall|should|may|might|can(?:not)?|ought|needs? to|ha(?:s|ve) to|required|recommended|encouraged|expected|allowed)\b/i;

/** Made once for a comparison, and asked for each rule. */
export function similarCandidates(
  before: Prose,
  after: Prose,
  counterparts: Counterparts,
  destinations: Destinations,
  chances: Map<Place, number>[],
): (rule: Rule) => Candidate<Sentence>[] {
  let positions: Map<Sentence, number> | undefined;
  return (rule) => {
    const wentTo = destinations[rule.place.index] ?? [];
    const likely = chances[rule.place.index] ?? new Map<Place, number>();
    const { index } = after;
    positions ??= new Map(index.items.map((item, at) => [item, at]));
    const text = sentenceOf(rule);
    const sentence = index.likenessTo(text);
    const likest = sentence.best(CANDIDATES);
    // A rule whose section is gone lives on only in much the same words. This spares most of the work on unlike RFCs.
    if (wentTo.length === 0 && (likest[0]?.score ?? 0) < SAME_SENTENCE) return [];
    const clause = index.likenessTo(clauseOf(rule));
    const paragraph = index.likenessTo(
      withoutPointers(rule.requirement.fullContext.slice(0, MAX_PARAGRAPH_CHARACTERS)),
    );
    const near = [
      ...new Set([
        ...wentTo,
        ...[...likely.keys()].slice(0, LIKELY_SECTIONS),
        ...(wentTo[0]?.children ?? []),
      ]),
    ]
      .flatMap(({ sentences }) => sentences)
      .slice(0, MAX_NEIGHBOURS)
      .flatMap((each) => positions?.get(each) ?? [])
      .map((at) => ({ index: at, score: sentence.scoreOf(at) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, CANDIDATES);
    const others = new Set(
      rule.place.sentences
        .slice(0, MAX_NEIGHBOURS)
        .filter(
          (old) => !rule.requirement.text.includes(old.text) && !old.text.includes(rule.requirement.text),
        )
        .flatMap((old) => heirAmong(counterparts.get(old) ?? [], wentTo)?.sentence ?? []),
    );
    const terms = [...new Set(stems(text))];

    const found = [
      ...likest,
      ...clause.best(CANDIDATES / 2),
      ...paragraph.best(CANDIDATES / 2),
      ...near,
    ].filter((each) => each.score > 0 && !index.items[each.index]?.isDrawn);
    return [...new Set(found.map((each) => each.index))].map((at) => {
      const item = index.items[at] as Sentence;
      const around = [at - 1, at, at + 1].filter((other) => index.items[other]?.place === item.place);
      const title = stems(item.place.section.title);
      return {
        item,
        clues: {
          any: 1,
          sentence: sentence.scoreOf(at),
          clause: clause.scoreOf(at),
          paragraph: Math.max(...around.map((other) => paragraph.scoreOf(other))),
          covered: shareHeld(
            terms,
            index,
            (term) => title.includes(term) || around.some((other) => index.count(term, other) > 0),
          ),
          whereItWent: Number(isAmong(item.place, wentTo)),
          wentNowhere: Number(wentTo.length === 0),
          likeSection: (likely.get(item.place) ?? 0) ** (1 / 4),
          // It is what became of a sentence next to the rule.
          anotherSentence: Number(others.has(item)),
          modal: Number(MODAL.test(item.text)),
          stoodBefore: Number(before.copiesOf(item.text).length > 0),
          apart: Number(isApart(item.place)),
        },
      };
    });
  };
}
