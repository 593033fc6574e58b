/** From a question to its entries: the likeliest tables first, then the entries that account for most of it. */
import { isPlaceholder } from '../../rfc/registries/registry';
import type { Directory, ListedTable } from '../../store/catalog/registries/directory';
import { findCandidates, type Found, type Scope } from './entries';
import { type Part, readQuestion } from './question';
import { type EntryFit, type Fit, fitOfEntry, fitOfTable, titleShare, weigh, type Weighed } from './rank';

export interface Answer {
  /** The best first. */
  found: Found[];
  /** The question names this table, and nothing in it. */
  table?: ListedTable;
  /** The question names a table, and one thing more that is not in it. */
  unlisted?: { table: ListedTable; part: Part };
  /** The parts of the question that the first entry does not account for. */
  unmet: string[];
  /** The first entry has the question's words, but not as its value or name. */
  isByWords?: boolean;
}

/** An entry is listed when its score is this near to the best one's. */
const NEAR = 2.5;
const MAX_FOUND = 50;
/** A question that says this much of a title means that table. */
const NAMES_TABLE = 0.45;
/** So does one that says any of it, for a table more prominent than this. */
const MOST_USED = 0.5;
/** An entry that accounts for less of a question is no answer to it. */
const MIN_FOUND_SHARE = 0.5;

type Ranked = Found & EntryFit;

export async function lookUp(env: Env, directory: Directory, text: string, scope: Scope): Promise<Answer> {
  const weighed = weigh(readQuestion(text), directory);
  const { question } = weighed;
  const fits = new Map(
    (scope.tables ?? directory.tables).map((table) => [table, fitOfTable(weighed, table)]),
  );
  const likeliest = [...fits].sort(([, a], [, b]) => b.score - a.score);
  if (likeliest.length === 0) return { found: [], unmet: [] };
  const tables = likeliest.map(([table]) => table);
  // Within a registry that was named, a value as it is printed there is the one meant.
  const isAsPrinted = ({ entry }: Found): number => Number(Boolean(scope.tables) && entry.value === text);
  const isFirstTable = ({ table }: Found): number => Number(table === scope.tables?.[0]);
  const rank = (candidates: Found[]): Ranked[] =>
    candidates
      .flatMap((each): Ranked[] => {
        const inTable = fits.get(each.table);
        const own = inTable && fitOfEntry(weighed, each.table, inTable, each.entry);
        // What only its table accounts for is as true of every entry beside it.
        const adds = own && (own.isKeyed || own.found.some((met, at) => met > 0 && !inTable.found[at]));
        return own && (adds || scope.citing !== undefined || scope.tables) ? [{ ...each, ...own }] : [];
      })
      .sort(
        (a, b) =>
          isAsPrinted(b) - isAsPrinted(a) ||
          isAsPrinted(a) * (isFirstTable(b) - isFirstTable(a)) ||
          b.score - a.score ||
          a.row - b.row,
      );
  const keyed = await findCandidates(env, directory, question, tables, scope, 'keys');
  let ranked = rank(keyed);
  // Words are slower to look for, and cannot better an entry that has the value or name and all else that was asked.
  if (!ranked[0]?.isKeyed || unmetBy(weighed, ranked[0]).length > 0 || isPlaceholder(ranked[0].entry)) {
    const worded = await findCandidates(env, directory, question, tables, scope, 'words');
    ranked = rank([...new Map([...keyed, ...worded].map((each) => [each.row, each])).values()]);
  }

  const [best] = ranked;
  const isWholeKey = best?.entry.keys.includes(question.guesses[0]?.key ?? '') ?? false;
  const [table, fit] = likeliest[0] ?? [];
  if (table && fit && !isWholeKey && scope.citing === undefined && namesTable(weighed, table, fit, best))
    return { found: [], table, unmet: [] };

  const unmet = best ? unmetBy(weighed, best) : [];
  // The same value in another table would be a wrong answer, and so would a lesser table's range that holds it.
  const isByChance =
    best &&
    table &&
    best.entry.ranges &&
    best.table.prominence < table.prominence &&
    best.table.registry !== table.registry;
  const unlisted =
    !best || unmet.length > 0 || isByChance ? unlistedIn(weighed, likeliest, scope) : undefined;
  if (unlisted) return { found: [], unlisted, unmet: [] };
  if (!best || foundShare(weighed, best) < MIN_FOUND_SHARE) return { found: [], unmet: [] };
  const isNear = (each: Ranked): boolean =>
    each.score >= best.score - NEAR &&
    unmetBy(weighed, each).length <= unmet.length &&
    each.isKeyed >= best.isKeyed &&
    (isPlaceholder(best.entry) || !isPlaceholder(each.entry));
  return {
    found: ranked.filter(isNear).slice(0, MAX_FOUND),
    unmet: unmet.map((part) => part.text),
    isByWords: !best.isKeyed,
  };
}

function unmetBy({ question }: Weighed, { found }: Fit): Part[] {
  return question.parts.filter(({ isOptional }, at) => !isOptional && !found[at]);
}

function foundShare({ weights }: Weighed, { found }: Fit): number {
  const total = (listed: number[]): number => listed.reduce((sum, weight) => sum + weight, 0);
  return weights.length > 0 ? total(weights.filter((_, at) => found[at])) / total(weights) : 1;
}

/** "HTTP methods". One word, as "WebSocket" is, is more likely an entry's name; and a number is a value. */
function namesTable(weighed: Weighed, table: ListedTable, fit: Fit, best?: Ranked): boolean {
  const { parts } = weighed.question;
  const said = parts.filter(({ isOptional }) => !isOptional);
  if (unmetBy(weighed, fit).length > 0) return false;
  if (!best?.isKeyed || unmetBy(weighed, best).length > 0) return true;
  const hasValue = said.some(({ spans }) => spans.length > 0);
  return said.length > 1 && !hasValue && table.prominence >= best.table.prominence && isMeant(weighed, table);
}

function isMeant(weighed: Weighed, table: ListedTable): boolean {
  return table.prominence > MOST_USED || titleShare(weighed, table, weighed.question.parts) >= NAMES_TABLE;
}

function unlistedIn(
  weighed: Weighed,
  likeliest: [ListedTable, Fit][],
  scope: Scope,
): { table: ListedTable; part: Part } | undefined {
  const [table, fit] = likeliest[0] ?? [];
  if (!table || !fit || scope.citing !== undefined) return undefined;
  const [part, ...more] = unmetBy(weighed, fit);
  const said = weighed.question.parts.filter(({ isOptional }) => !isOptional);
  // One word, such as "extension", names only a table that is much used.
  const isNamed =
    likeliest.length === 1 ||
    (said.length > (table.prominence > MOST_USED ? 1 : 2) && isMeant(weighed, table));
  return part && more.length === 0 && isNamed ? { table, part } : undefined;
}
