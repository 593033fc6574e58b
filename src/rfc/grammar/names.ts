/** Rule names as people and sentences write them. */
import { diffChars } from 'diff';
import type { Document, Requirement } from '../document/document';
import type { GrammarSource } from './source';

const NAMES_SUGGESTED = 8;

/** Each once, in the document's order. */
export function ruleNames({ grammar }: GrammarSource): string[] {
  return [...new Set(grammar.definitions.map(({ name }) => name))];
}

function folded(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** "<date_time>" and "Date Time" are `date-time`, where no other rule reads the same. */
export function spelling(source: GrammarSource, written: string): string {
  const names = ruleNames(source);
  if (names.some((name) => name.toLowerCase() === written.toLowerCase())) return written;
  const [only, other] = names.filter((name) => folded(name) === folded(written));
  return only && !other ? only : written;
}

/** By the share of letters in common, where a run of them counts for more than scattered ones. */
export function nearestNames(source: GrammarSource, written: string): string[] {
  const wanted = folded(written);
  const likeness = (name: string): number => {
    const shared = diffChars(wanted, name).filter(({ added, removed }) => !added && !removed);
    return shared.reduce((sum, { count }) => sum + count - 0.5, 0) / (wanted.length + name.length);
  };
  return ruleNames(source)
    .map((name) => ({ name, score: likeness(folded(name)) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, NAMES_SUGGESTED)
    .map(({ name }) => name);
}

/** Those of the sections that define the rule come first. */
export function requirementsNaming(document: Document, name: string, ownSections: number[]): Requirement[] {
  const isOwn = ({ sectionIndex }: Requirement): number => Number(ownSections.includes(sectionIndex));
  const naming = document.requirements.filter(
    ({ text, inferred, superseded }) =>
      !inferred && !superseded && text.includes(name) && text.match(/[\w-]+/g)?.includes(name),
  );
  return [...new Map(naming.map((each) => [each.text, each])).values()].sort((a, b) => isOwn(b) - isOwn(a));
}
