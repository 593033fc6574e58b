/** Finds every BCP 14 keyword in use, and every lower-case rule, in document order. */
import type { KeywordUse } from '../../document/document';
import type { Block, Section } from '../../document/model';
import { kebabCase } from '../../document/sections';
import type { Excerpt } from './excerpt';
import { statesRules } from './inferred';
import { excerptsOf } from './prose';
import { ruleFinder, type Rule } from './rules';

/** "3.1. The server MAY fail the command"; not "Changes to MUST Requirements". */
const RULE_AS_TITLE = /\w (?:MUST|SHALL|SHOULD|MAY)(?: NOT)? (?:[a-z]|Be\b)/;

export function findKeywordUses(sections: Section[]): KeywordUse[] {
  const excerpts = sections.map((section) => excerptsOf(contentOf(section)));
  const rulesIn = ruleFinder(excerpts.flat());
  const nextId = idCounter();
  return sections.flatMap((section, sectionIndex) => {
    const name = section.number ?? (kebabCase(section.title) || 'untitled');
    const mayInfer = statesRules(section.title);
    return (excerpts[sectionIndex] ?? []).flatMap((excerpt) =>
      rulesIn(excerpt)
        .filter(({ inferred }) => mayInfer || !inferred)
        .map((rule) => toUse(nextId(`R-${name}-${rule.inferred ? 'i' : ''}`), sectionIndex, excerpt, rule)),
    );
  });
}

/** An index only lists keywords. A heading can be a rule, and can run on into the paragraph below it. */
function contentOf({ title, blocks }: Section): Block[] {
  if (/^index$/i.test(title)) return [];
  if (!RULE_AS_TITLE.test(title)) return blocks;
  const [first, ...others] = blocks;
  const runsOn = first?.type === 'text' && /^\p{Ll}/u.test(first.text);
  return runsOn
    ? [{ type: 'text', text: `${title} ${first.text}` }, ...others]
    : [{ type: 'text', text: title }, ...blocks];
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
