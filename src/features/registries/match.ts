/** Which parts of a question a table, or an entry in its table, accounts for. */
import type { StoredEntry } from '../../rfc/registries/registry';
import { rangeOf, widthOf } from '../../rfc/registries/values';
import { type Directory, type ListedTable, tellingTermsIn } from '../../store/catalog/registries/directory';
import { entryTerms } from '../../store/catalog/registries/save';
import { isNumber, type ParsedQuestion, type QuestionPart } from './question';

/** What being the most used table of all adds to a score, in which a rare word of a title counts about 7. */
const PROMINENCE = 5;

/** The tables with their scores, best first. Those that share no word with the parts follow by their prominence. */
export function rankTables(
  { index }: Directory,
  tables: ListedTable[],
  parts: QuestionPart[],
): Map<ListedTable, number> {
  const terms = parts.flatMap(({ terms, whole, withNext = whole }) => [
    ...new Set([...terms, whole, withNext]),
  ]);
  const bm25 = index.scores(terms.map((term) => index.lookUp({ term })));
  const scores = new Map(index.items.map((table, at) => [table, bm25[at] ?? 0]));
  const scored = tables.map(
    (table) => [table, (scores.get(table) ?? 0) + PROMINENCE * table.prominence] as const,
  );
  return new Map(scored.sort(([, a], [, b]) => b - a));
}

/** A value such as 0x0b or 4.04 is never spelt out by words. */
function partsIn(parts: QuestionPart[], has: (term: string) => boolean): QuestionPart[] {
  const hasPair = (part?: QuestionPart): boolean => part?.withNext !== undefined && has(part.withNext);
  return parts.filter(
    (part, at) =>
      has(part.whole) ||
      (part.spans.length === 0 && part.terms.length > 0 && part.terms.every(has)) ||
      hasPair(part) ||
      hasPair(parts[at - 1]),
  );
}

export function unmetInTable({ parts, asked }: ParsedQuestion, { terms }: ListedTable): QuestionPart[] {
  const met = partsIn(parts, (term) => terms.has(term));
  return asked.filter((part) => !met.includes(part));
}

/** Those that account for as many of the question's words as any does, and for one at least. */
export function tablesWithMostWords(question: ParsedQuestion, tables: ListedTable[]): ListedTable[] {
  const words = question.asked.filter((part) => !isNumber(part)).length;
  const counts = tables.map(
    (table) => words - unmetInTable(question, table).filter((part) => !isNumber(part)).length,
  );
  const most = Math.max(1, ...counts);
  return tables.filter((_, at) => counts[at] === most);
}

/**
 * The table that a question names beyond doubt. It accounts for all but one part, which is the value, and is the only
 * one whose whole title is said; or else the only one of the most used.
 */
export function tableNamedBy(question: ParsedQuestion, tables: ListedTable[]): ListedTable | undefined {
  const { parts, asked } = question;
  if (tables.length === 1) return tables[0];
  const said = new Set(parts.flatMap(({ terms, whole }) => [whole, ...terms]));
  const fitting = tables.filter((table) => {
    const unmet = unmetInTable(question, table);
    if (unmet.length > 1 || (asked.some(isNumber) && !unmet.every(isNumber))) return false;
    // One word, such as "extension", names a table only if its registry is named after it, as that of ports is.
    return (
      asked.length - unmet.length > 1 || tellingTermsIn(table.registry.id).some((term) => said.has(term))
    );
  });
  const byTitle = fitting.filter(
    ({ titleTerms }) => titleTerms.length > 0 && titleTerms.every((term) => said.has(term)),
  );
  const named = byTitle.length > 0 ? byTitle : fitting.filter(({ prominence }) => prominence > 0);
  return named.length === 1 ? named[0] : undefined;
}

export interface EntryMatch {
  /** The parts that are its value or name, or lie in its range. */
  keyed: QuestionPart[];
  /** The parts that neither those nor its table account for: found among its words, or nowhere. */
  byWords: QuestionPart[];
  unmet: QuestionPart[];
  /** A part is only its initials, or another of its columns. */
  isByAlias: boolean;
  /** In bits: the width of the range that holds the value, or 0. */
  width: number;
}

export function matchEntry(question: ParsedQuestion, table: ListedTable, entry: StoredEntry): EntryMatch {
  const { parts, keys } = question;
  const inTable = partsIn(parts, (term) => table.terms.has(term));
  const keyed: QuestionPart[] = [];
  const used = new Set<string>();
  // What the title does not account for is taken first. In "type 3 code 3" the value is only one of the two.
  const isInTitle = (key: { parts: QuestionPart[] }): number =>
    Number(key.parts.every((part) => inTable.includes(part)));
  const fitting = keys.filter(({ key }) => entry.keys.includes(key) || entry.aliases?.includes(key));
  for (const key of fitting.sort((a, b) => isInTitle(a) - isInTitle(b))) {
    if (used.has(key.text) || key.parts.some((part) => keyed.includes(part))) continue;
    used.add(key.text);
    keyed.push(...key.parts);
  }
  const [inRange] = parts
    .filter((part) => !keyed.includes(part))
    .sort((a, b) => Number(inTable.includes(a)) - Number(inTable.includes(b)))
    .flatMap((part) =>
      (entry.ranges ?? [])
        .filter(([from, to]) => part.spans.map(rangeOf).some(([low, high]) => from <= low && high <= to))
        .map((range) => ({ part, width: widthOf(range) })),
    );
  if (inRange) keyed.push(inRange.part);

  const own = new Set(fitting.filter(({ key }) => entry.keys.includes(key)).map(({ text }) => text));
  const rest = question.asked.filter((part) => !keyed.includes(part) && !inTable.includes(part));
  const terms = rest.length > 0 ? entryTerms(entry) : [];
  const byWords = partsIn(parts, (term) => terms.includes(term)).filter((part) => rest.includes(part));
  return {
    keyed: keyed.filter(({ isOptional }) => !isOptional),
    byWords,
    unmet: rest.filter((part) => !byWords.includes(part)),
    isByAlias: [...used].some((text) => !own.has(text)),
    width: inRange?.width ?? 0,
  };
}
