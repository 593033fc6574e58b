/** The sentence in which a rule without a pair may live on. */
import { stems } from '../language/terms';
import { type ComparedRule, sentenceOf } from './rules';
import { SAME_SENTENCE } from './sentence-matches';
import { isAmong, shareHeld, type Side, type LinkedText, linked, withoutPointers } from './side';

const CANDIDATES = 12;
const MAX_PARAGRAPH_CHARACTERS = 600;
/** A score is the sum of two likenesses, each from 0 to 1. Where the sentence stands adds or takes away this much. */
const PLACE = 0.4;
/** It is low, since a rule wrongly taken for gone costs more than a sentence read in vain. */
const WORTH_READING = 0.95;

export function similarSentence(rule: ComparedRule, before: Side, { index }: Side): LinkedText | undefined {
  const { wentTo } = rule.node;
  const likest = index.likenessTo(sentenceOf(rule)).best(CANDIDATES);
  // A rule whose section is gone lives on only in much the same words.
  if (wentTo.length === 0 && (likest[0]?.score ?? 0) < SAME_SENTENCE) return undefined;
  const terms = [...new Set(stems(sentenceOf(rule)))];
  const paragraph = index.likenessTo(
    withoutPointers(rule.requirement.fullContext.slice(0, MAX_PARAGRAPH_CHARACTERS)),
  );
  const scored = likest
    .filter(({ item }) => item.isProse)
    .map(({ item, index: at }) => {
      // A rewritten rule is often spread over two sentences and a title.
      const around = [at - 1, at, at + 1].filter((other) => index.items[other]?.node === item.node);
      const title = stems(item.node.section.title);
      const isHeld = (term: string): boolean =>
        title.includes(term) || around.some((other) => index.count(term, other) > 0);
      const isOther = item.node.isBackMatter || before.copiesOf(item.text).length > 0;
      const place = PLACE * (Number(isAmong(item.node, wentTo)) - Number(isOther));
      const score = shareHeld(terms, index, isHeld) + Math.max(...around.map(paragraph.scoreOf)) + place;
      return { item, score };
    });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && best.score >= WORTH_READING ? linked(best.item) : undefined;
}
