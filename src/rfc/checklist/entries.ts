/** A checklist's entries: one for each sentence and strength, with a summary's repeats merged in. */
import { SECTION_LABEL } from '../document/section-numbers';
import { bySentence } from '../requirements/clauses';
import { wordingOf } from '../language/wording';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import { defaultRules, type Document, type Requirement } from '../document/document';
import { type Strength, strengthOf } from '../language/keywords';
import { titlePaths } from '../document/sections';

export const STRENGTHS: Strength[] = ['must', 'should', 'may'];

export interface ChecklistEntry {
  strength: Strength;
  /** The keywords of this strength in one sentence. */
  rules: [Requirement, ...Requirement[]];
  /** The same rules, where a summary repeats them. */
  repeats: Requirement[];
  /** An entry in another section has the same words, about something else. */
  hasTwin: boolean;
}

const SUMMARY_TITLE = /\b(?:summary|recap|conclusions?)\b|checklist$/i;
/** A section under any other title is a summary when most of it repeats this many other sections. */
const MIN_SUMMARISED_SECTIONS = 3;
/** "REQ-5:", "a)", "(see Section 4.1)": a summary adds or drops these. */
const POINTERS = new RegExp(
  String.raw`^(?:[A-Z]{1,8}[- ]?\d{1,3}|\(?\w{1,2})[:.)] |[([](?:see )?${SECTION_LABEL}[^()[\]]{1,40}[)\]]`,
  'gi',
);

function ruleKey({ strength, rules: [{ text }] }: ChecklistEntry): string {
  return `${strength} ${wordingOf(text.replace(POINTERS, ''))}`;
}

function groups<Key>(entries: ChecklistEntry[], keyOf: (entry: ChecklistEntry) => Key): ChecklistEntry[][] {
  return [...groupBy(entries, keyOf).values()];
}

function sectionOf(entry: ChecklistEntry): number {
  return entry.rules[0].sectionIndex;
}

function summarySections(
  { sections }: Document,
  entries: ChecklistEntry[],
  twins: ChecklistEntry[][],
): Set<number> {
  const originals = new Map(
    twins.flatMap(([first, second, third]) => (first && second && !third ? [[second, first] as const] : [])),
  );
  const titles = titlePaths(sections);
  const isSummary = (inSection: ChecklistEntry[], index: number): boolean => {
    if (titles[index]?.slice(0, 2).some((title) => SUMMARY_TITLE.test(title))) return true;
    const repeated = inSection.flatMap((entry) => originals.get(entry) ?? []).map(sectionOf);
    return repeated.length * 2 > inSection.length && new Set(repeated).size >= MIN_SUMMARISED_SECTIONS;
  };
  const withTwins = new Set(twins.flat().map(sectionOf));
  const bySection = groupBy(entries, sectionOf);
  return new Set([...withTwins].filter((index) => isSummary(bySection.get(index) ?? [], index)));
}

/** Nothing is lost when `repeat` is shown as `original`. */
function addsNothing({ rules: [repeat] }: ChecklistEntry, { rules: [original] }: ChecklistEntry): boolean {
  const isSame = (field: 'term' | 'label' | 'items'): boolean =>
    repeat[field] === undefined || JSON.stringify(repeat[field]) === JSON.stringify(original[field]);
  return isSame('term') && isSame('label') && isSame('items');
}

function entriesOf(document: Document, requirements: Requirement[]): ChecklistEntry[] {
  const entries = bySentence(requirements).flatMap((sentence) =>
    STRENGTHS.flatMap((strength): ChecklistEntry[] => {
      const [first, ...rest] = sentence.filter(({ level }) => strengthOf(level) === strength);
      return first ? [{ strength, rules: [first, ...rest], repeats: [], hasTwin: false }] : [];
    }),
  );
  const twins = groups(entries, ruleKey).filter((group) => group.length > 1);
  const summaries = summarySections(document, entries, twins);
  const merged = new Set<ChecklistEntry>();
  for (const group of twins.flatMap((all) =>
    groups(all, (entry) => (all.length > 2 ? entry.rules[0].label : undefined)),
  )) {
    const [original, rival] = group.filter((entry) => !summaries.has(sectionOf(entry)));
    // With two rules of these words in the body, which one the summary means cannot be told.
    if (!original || rival) continue;
    for (const repeat of group.filter((entry) => entry !== original && addsNothing(entry, original))) {
      original.repeats.push(...repeat.rules);
      merged.add(repeat);
    }
  }
  for (const group of twins) {
    const apart = group.filter((entry) => !merged.has(entry));
    const isSpread = new Set(apart.map(sectionOf)).size > 1;
    for (const entry of apart) entry.hasTwin = isSpread;
  }
  const kept = entries.filter((entry) => !merged.has(entry));
  return STRENGTHS.flatMap((strength) => kept.filter((entry) => entry.strength === strength));
}

/** Mandatory entries first, each strength in document order. */
const checklistEntries = derived((document: Document): ChecklistEntry[] =>
  entriesOf(document, defaultRules(document)),
);

/** Lower-case rules beside the keywords. */
const withInferred = derived((document: Document): ChecklistEntry[] =>
  entriesOf(
    document,
    document.requirements.filter(({ superseded }) => !superseded),
  ),
);

/** The entries that have a rule to keep, each with those rules only. */
export function selectEntries(
  document: Document,
  bindsRole: (rule: Requirement) => boolean,
  isInScope: (sectionIndex: number) => boolean,
  includeInferred?: boolean,
): ChecklistEntry[] {
  if (includeInferred === false && !document.hasKeywords) return [];
  const inScope = (includeInferred ? withInferred : checklistEntries)(document).filter(
    (entry) =>
      isInScope(sectionOf(entry)) || entry.repeats.some(({ sectionIndex }) => isInScope(sectionIndex)),
  );
  return inScope.flatMap((entry) => {
    const [first, ...rest] = entry.rules.filter(bindsRole);
    if (!first) return [];
    return rest.length + 1 === entry.rules.length ? entry : { ...entry, rules: [first, ...rest] };
  });
}
