/** Finds every BCP 14 keyword in use, and every lower-case rule, in document order. */
import { strengthOf, type KeywordUse } from '../document';
import type { Section } from '../model';
import { kebabCase } from '../sections';
import type { Excerpt } from './excerpt';
import { inferredKeywords, lowerCaseKeywords, statesRules } from './inferred';
import { findKeywords } from './keywords';
import { labelsAmong, trailingLabels, withLabels, type Labelled } from './labels';
import { keywordsInUse } from './mentions';
import { excerptsOf } from './prose';

interface Rule extends Labelled {
  inferred?: true;
}

export function findKeywordUses(sections: Section[]): KeywordUse[] {
  const excerpts = sections.map(({ title, blocks }) => (/^index$/i.test(title) ? [] : excerptsOf(blocks)));
  const tagged = excerpts.flat().filter(({ tag }) => tag);
  const labels = labelsAmong(new Set(tagged.flatMap(({ tag }) => tag ?? [])));
  // Beside a keyword under the same label, a lower-case word is the author's choice.
  const hasKeyword = new Set(
    tagged.filter(({ text }) => findKeywords(text).length > 0).map(({ tag }) => tag),
  );
  const nextId = idCounter();
  return sections.flatMap((section, sectionIndex) => {
    const name = section.number ?? (kebabCase(section.title) || 'untitled');
    const infers = statesRules(section.title);
    return (excerpts[sectionIndex] ?? []).flatMap((excerpt) => {
      const tag = excerpt.tag && labels.has(excerpt.tag) ? excerpt.tag : undefined;
      const [from, to] = excerpt.own ?? [0, Infinity];
      return rulesIn(excerpt, tag, tag !== undefined && !hasKeyword.has(tag))
        .filter(({ start, inferred }) => start >= from && start < to && (infers || !inferred))
        .map((rule) => toUse(nextId(`R-${name}-${rule.inferred ? 'i' : ''}`), sectionIndex, excerpt, rule));
    });
  });
}

/** Where two sections have one number or title, the second counts on from the first, so ids stay unique. */
function idCounter(): (prefix: string) => string {
  const counts = new Map<string, number>();
  return (prefix) => {
    const count = (counts.get(prefix) ?? 0) + 1;
    counts.set(prefix, count);
    return prefix + count;
  };
}

function rulesIn({ text, isAsn1, in: place }: Excerpt, tag: string | undefined, isTagged: boolean): Rule[] {
  const labels = place ? [] : trailingLabels(text);
  const keywords = keywordsInUse(text).filter(({ level }) => !isAsn1 || level !== 'OPTIONAL');
  if (keywords.length > 0) {
    return withLabels(keywords, labels).map((rule) => ({ ...rule, label: rule.label ?? tag }));
  }
  if (labels.length > 0) return labels.map((label) => lowerCaseRuleOf(label, text));
  if (place || findKeywords(text).length > 0) return [];

  return inferredKeywords(text).map((rule) =>
    isTagged ? { ...rule, label: tag } : { ...rule, inferred: true },
  );
}

/** "... must be less than ... (MUST-67)": the label's lower-case word, or the label itself where there is none. */
function lowerCaseRuleOf(label: Labelled, sentence: string): Rule {
  const word = lowerCaseKeywords(sentence).findLast(
    ({ level, start }) => start < label.start && strengthOf(level) === strengthOf(label.level),
  );
  return { ...label, ...word };
}

function toUse(id: string, sectionIndex: number, excerpt: Excerpt, rule: Rule): KeywordUse {
  const { text, fullContext, term, leadIns, items } = excerpt;
  const { level, start, end, label, inferred, ambiguous } = rule;
  return {
    id,
    level,
    text,
    sectionIndex,
    fullContext,
    keywordSpan: [start, end],
    ...(term && { term }),
    ...(leadIns && { leadIns }),
    ...(items?.length && { items }),
    ...(label && { label }),
    ...(excerpt.in && { in: excerpt.in }),
    ...(inferred && { inferred }),
    ...(ambiguous && { ambiguous }),
  };
}
