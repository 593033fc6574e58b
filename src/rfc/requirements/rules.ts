/** Decides which words of a sentence lay down a rule: keywords in use, labelled words, inferred ones. */
import { strengthOf, findKeywords } from '../language/keywords';
import type { FoundKeyword, RuleSentence } from './rule-sentence';
import { inferredKeywords, lowerCaseKeywords } from './inferred';
import { labelsAmong, trailingLabels, withLabels } from './labels';
import { definesKeyword, keywordsInUse, listsKeywords } from './mentions';

/** Some of this depends on the rest of the document, so it starts from all of its excerpts. */
export function ruleFinder(all: RuleSentence[]): (excerpt: RuleSentence) => FoundKeyword[] {
  const paragraphsWhere = (test: (sentence: string) => boolean): Set<string> =>
    new Set(all.filter(({ text }) => test(text)).map(({ fullContext }) => fullContext));
  const defining = paragraphsWhere(definesKeyword);
  const listing = paragraphsWhere(listsKeywords);
  const tagged = all.filter(({ tag }) => tag);
  const labels = labelsAmong(new Set(tagged.flatMap(({ tag }) => tag ?? [])));
  const withKeyword = new Set(
    tagged.filter(({ text }) => findKeywords(text).length > 0).map(({ tag }) => tag),
  );

  const opensTag = new Set(all.filter(({ tag }, index) => tag && tag !== all[index - 1]?.tag));

  const rulesIn = (excerpt: RuleSentence): FoundKeyword[] => {
    const { text, fullContext, tag, isAsn1, in: place } = excerpt;
    if (defining.has(fullContext)) return [];
    const label = tag && labels.has(tag) ? tag : undefined;
    const trailing = place ? [] : trailingLabels(text);
    const keywords = keywordsInUse(text).filter(({ level }) => !isAsn1 || level !== 'OPTIONAL');
    if (keywords.length > 0)
      return withLabels(keywords, trailing).map((rule) => ({ ...rule, label: rule.label ?? label }));
    if (trailing.length > 0) return trailing.map((one) => lowerCaseRuleOf(one, text));
    if (place || listing.has(fullContext) || findKeywords(text).length > 0) return [];
    // The label tags the first rule after it. Beside a keyword under that label, lower case is the author's choice.
    const isTagged = label && opensTag.has(excerpt) && !withKeyword.has(label);
    const standing = isTagged ? { label } : { inferred: true as const };
    return inferredKeywords(text).map((rule) => ({ ...rule, ...standing }));
  };
  return (excerpt) => {
    const [from, to] = excerpt.own ?? [0, Infinity];
    return rulesIn(excerpt).filter(({ start }) => start >= from && start < to);
  };
}

/** "... must be less than ... (MUST-67)": the label's lower-case word, or the label itself where there is none. */
function lowerCaseRuleOf(label: FoundKeyword, sentence: string): FoundKeyword {
  const word = lowerCaseKeywords(sentence).findLast(
    ({ level, start }) => start < label.start && strengthOf(level) === strengthOf(label.level),
  );
  return { ...label, ...word };
}
