/** The sentences without a keyword that were reworded, dropped or added. */
import type { Document } from '../document/document';
import { sectionName } from '../document/sections';
import { unitsOf } from '../document/units';
import { hasKeyword } from '../language/keywords';
import { wordingOf } from '../language/wording';
import type { ComparedRule } from './rules';
import { matchesIn, SAME_ELSEWHERE, sameSentence } from './sentence-matches';
import {
  type Pause,
  type SectionText,
  sentenceIndex,
  type Side,
  type SideUnit,
  withoutPointers,
} from './side';

/** Its section's index on its side, and its own. The words are not kept: they would double a comparison's size. */
type UnitAddress = [section: number, unit: number];

export interface ProseChange<Sentence = SectionText> {
  before?: Sentence;
  after?: Sentence;
}

export type StoredProseChange = ProseChange<UnitAddress>;

/** Of the sentences where its section went, only so many are tried. */
const MAX_NEIGHBOURS = 400;

/** The old ones in their order, then the new ones. */
export async function changedProse(
  before: Side,
  after: Side,
  rules: ComparedRule[],
  pause: Pause,
): Promise<StoredProseChange[]> {
  const stated = new Set(rules.map(({ unit }) => unit));
  const isRule = (unit: SideUnit): boolean => stated.has(unit) || hasKeyword(unit.text);
  const lackedBy = (other: Side, units: SideUnit[]): SideUnit[] =>
    units.filter((unit) => unit.isProse && other.copiesOf(unit.text).length === 0);
  const addressOf = ({ node, index }: SideUnit): UnitAddress => [node.index, index];
  const wordsOf = ({ text }: SideUnit): string => wordingOf(withoutPointers(text));

  const fresh = after.nodes.map((node) => lackedBy(before, node.units));
  const taken = new Set<SideUnit>();
  const changes: StoredProseChange[] = [];
  for (const node of before.nodes) {
    const changed = lackedBy(after, node.units);
    if (changed.length === 0) continue;
    // Short sentences, and some of a very long RFC, were not looked up in the whole successor.
    const near = node.wentTo.flatMap(({ index }) => fresh[index] ?? []).slice(0, MAX_NEIGHBOURS);
    const nearIndex = sentenceIndex(near);
    const found = changed.map((old) => sameSentence(old, old.matches ?? matchesIn(nearIndex, old)));
    changed.forEach((old, at) => {
      const { item, score = 0 } = found[at] ?? {};
      // Two sentences became one only if both are very like it.
      const isRivalled =
        score < SAME_ELSEWHERE && found.some((other) => other && other.item === item && other.score > score);
      const now = isRivalled ? undefined : item;
      if (now) taken.add(now);
      // Where either side is a rule, the list of changed rules has it.
      if (isRule(old) || (now && (isRule(now) || wordsOf(now) === wordsOf(old)))) return;
      changes.push({ before: addressOf(old), after: now && addressOf(now) });
    });
    await pause([...changed, ...near].reduce((sum, { text }) => sum + text.length, 0));
  }
  const added = fresh.flat().filter((unit) => !taken.has(unit) && !isRule(unit));
  return [...changes, ...added.map((unit) => ({ after: addressOf(unit) }))];
}

export function quoteProse(changes: StoredProseChange[], from: Document, to: Document[]): ProseChange[] {
  const quote = ([first, ...rest]: Document[], [index, unit]: UnitAddress): SectionText | undefined => {
    const section = first?.sections[index];
    if (!section) return first && quote(rest, [index - first.sections.length, unit]);
    return { rfc: first.id.name, section: sectionName(section), text: unitsOf(section)[unit]?.text ?? '' };
  };
  return changes.map(({ before, after }) => ({
    before: before && quote([from], before),
    after: after && quote(to, after),
  }));
}
