/** Decides which words of a sentence lay down a rule: keywords in use, labelled words, inferred ones. */
import { strengthOf, findKeywords } from '../language/keywords';
import type { FoundKeyword, RuleSentence } from './rule-sentence';
import { inferredKeywords, lowerCaseKeywords } from './inferred';
import { labelsAmong, trailingLabels } from './labels';
import { definesKeyword, keywordsInUse, listsKeywords } from './mentions';

const INFERRED = { inferred: true } as const;

/** Some of this depends on the rest of the document, so it starts from all of its excerpts. */
export function ruleFinder(bySection: RuleSentence[][]): (excerpt: RuleSentence) => FoundKeyword[] {
  // Paragraphs that define keywords or list them, and tags that stand over one.
  const [defining, listing, withKeyword] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const opensTag = new Map<RuleSentence, string>();
  let lastTag: string | undefined;
  for (const excerpt of bySection.flat()) {
    const { text, fullContext, tag, onlyImplies } = excerpt;
    if (onlyImplies) continue;
    if (definesKeyword(text)) defining.add(fullContext);
    if (listsKeywords(text)) listing.add(fullContext);
    if (tag && findKeywords(text).length > 0) withKeyword.add(tag);
    if (tag && tag !== lastTag) opensTag.set(excerpt, tag);
    lastTag = tag;
  }
  const labels = labelsAmong(new Set(opensTag.values()));

  const rulesIn = (excerpt: RuleSentence): FoundKeyword[] => {
    const { text, fullContext, tag, isAsn1, in: place } = excerpt;
    if (excerpt.onlyImplies || defining.has(fullContext)) return [];
    const label = tag && labels.has(tag) ? tag : undefined;
    const trailing = place ? [] : trailingLabels(text);
    const all = findKeywords(text);
    const inUse: FoundKeyword[] = keywordsInUse(text, all, isAsn1);
    // A keyword has the first label of its strength that follows it: "MUST NOT a (MUST-60), but MUST b (MUST-61)".
    for (const keyword of inUse) keyword.label = trailing.find((each) => tags(each, keyword))?.label ?? label;
    if (inUse.length > 0) return inUse;
    // "... must be less than ... (MUST-67)": the label's lower-case word, or the label itself where there is none.
    for (const each of trailing)
      Object.assign(
        each,
        lowerCaseKeywords(text).findLast((word) => tags(each, word)),
      );
    if (trailing.length > 0) return trailing;
    if (place || all.length > 0 || listing.has(fullContext)) return [];
    // The label tags the first rule after it. Beside a keyword under that label, lower case is the author's choice.
    const isTagged = label && opensTag.has(excerpt) && !withKeyword.has(label);
    return inferredKeywords(text).map((rule) => Object.assign(rule, isTagged ? { label } : INFERRED));
  };
  return (excerpt) =>
    rulesIn(excerpt).filter(
      ({ start }) => !excerpt.own || (start >= excerpt.own[0] && start < excerpt.own[1]),
    );
}

function tags(label: FoundKeyword, word: FoundKeyword): boolean {
  return label.start > word.start && strengthOf(label.level) === strengthOf(word.level);
}
